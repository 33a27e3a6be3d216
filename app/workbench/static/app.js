// The state that the whole page shares, and its words.

// main.js fills this in. `go` shows a tab, and `announce` shows a notice that stays until it is closed.
export const app = { language: "", labels: {}, game: null, go: null, announce: null };

// Translates: the label with this key in the page's language, with each {slot} filled from `facts`.
export function t(key, facts = {}) {
  return (app.labels[key] ?? key).replace(/\{(\w+)\}/g, (slot, name) => facts[name] ?? slot);
}

// The form in which texts are compared in a search, so that case, width, and hiragana or katakana do not matter.
export const searchable = (text) =>
  text.normalize("NFKC").toLowerCase().replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60));
