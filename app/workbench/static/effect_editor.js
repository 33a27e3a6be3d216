// A card's effect as it is typed, with the words that can follow and how it is read.

import { t } from "./app.js";
import { codeEditor } from "./code_editor.js";
import { afterPause, faultLine, fill, h } from "./dom.js";
import { call } from "./requests.js";

const PAUSE = 60; // milliseconds without typing, before the next words are sought

// A button that leaves the cursor where it is.
const chip = (onclick, ...children) => h("button", { type: "button", onclick, onmousedown: (event) => event.preventDefault() }, children);

export function effectEditor({ text, readOnly, onInput }) {
  const next = h("div.next", { role: "group", "aria-label": t("next-words"), hidden: readOnly });
  const reading = h("div.reading", { "aria-live": "polite" });
  let latest = {};

  // Null for text that is in the language.
  function wordsAfter(before) {
    if (latest.before !== before) latest = { before, words: call("card/next", { text: before }).then((found) => found.words, () => []) };
    return latest.words;
  }

  // The list at the cursor only finishes a word that is begun, so that it seldom hides what is below.
  async function ownCompletions(before) {
    const words = await wordsAfter(before);
    if (!words) return undefined;
    const begun = words[0]?.replaces;
    const options = words.filter((word) => word.replaces === begun).map((word) => ({ label: word.text, detail: ` ${word.sort}` }));
    return begun ? { from: before.length - begun.length, filter: false, options } : null;
  }

  function take(word, before) {
    if (!editor.isComposing && editor.beforeCursor === before) editor.type(word.text, before.length - word.replaces.length, before.length);
  }

  // Nothing is offered in front of an effect that is already there.
  const showNext = afterPause(PAUSE, async (isLatest) => {
    if (readOnly || editor.isComposing) return;
    const before = editor.beforeCursor, words = before || !editor.value ? await wordsAfter(before) : null;
    if (isLatest()) fill(next, (words ?? []).map((word) => chip(() => take(word, before), word.text, word.sort && h("small", {}, word.sort))));
  });

  const editor = codeEditor({ label: t("effect"), text, readOnly, onInput, ownCompletions, onCursor: showNext });

  function fault(found) {
    const offers = readOnly ? [] : (found.offers ?? []);
    const choose = (offer) => editor.isComposing || editor.type(offer.effect);
    return [faultLine(found), offers.length > 0 && h("div.offers", {}, h("p.soft", {}, t("offers")), offers.map((offer) => chip(() => choose(offer), offer.text)))];
  }

  // `lines` are its regular wording, if it is in words and has been read.
  function show(faults, lines) {
    editor.underline(faults);
    if (editor.isComposing) return; // what is being composed is not yet meant
    fill(reading, lines && h("div.read", {}, h("span.soft", {}, t("read-as")), lines.map((line) => h("p", {}, line))), faults.map(fault));
    showNext(0);
  }

  return { editor, show, element: h("div", {}, editor.element, next, reading) };
}
