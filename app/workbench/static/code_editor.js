// The editor of an effect or of a whole file: CodeMirror, with the game's names to complete and its faults underlined.
// CodeMirror is large, so load this module with `import()` once an editor is needed.

import { app, searchable, t } from "./app.js";
import { button, h } from "./dom.js";
import { call } from "./requests.js";
import * as cm from "./vendor/codemirror.js";

const MOST_COMPLETIONS = 8;
let names = { revision: -1, list: [] };

async function knownNames() {
  if (names.revision !== app.game.revision) names = { revision: app.game.revision, list: (await call("names")).names };
  return names.list;
}

// Names that start with the word at the cursor, then those that players call by something containing it.
async function completions(context) {
  const typed = context.matchBefore(/[\p{L}\p{N}_]+$/u), word = searchable(typed?.text ?? "");
  const shortest = /^[ -~]*$/.test(word) ? 2 : 1; // one kanji can be a whole word
  if (word.length < shortest || /^\d+$/.test(word)) return null;
  const others = (await knownNames().catch(() => [])).filter((name) => name.id !== word);
  const byId = others.filter((name) => searchable(name.id).startsWith(word));
  const byName = others.filter((name) => searchable(name.name).includes(word));
  const found = [...new Set([...byId, ...byName])].slice(0, MOST_COMPLETIONS);
  return { from: typed.from, filter: false, options: found.map((name) => ({ label: name.id, detail: ` ${name.name}` })) };
}

const setUnderlines = cm.StateEffect.define();
const underlines = cm.StateField.define({
  create: () => cm.Decoration.none,
  update: (marks, { effects, changes }) => effects.find((one) => one.is(setUnderlines))?.value ?? marks.map(changes),
  provide: (field) => cm.EditorView.decorations.from(field),
});

function marksFor(faults, text) {
  // The server counts code points, and CodeMirror counts UTF-16 units.
  const offsets = [0];
  for (const character of text) offsets.push(offsets.at(-1) + character.length);
  const marks = [];
  for (const fault of faults.filter((one) => one.range)) {
    for (const [start, end] of [fault.range, ...(fault.more_ranges ?? [])]) {
      const from = offsets[start], to = offsets[Math.max(end, start + 1)] ?? text.length;
      if (from < to) marks.push(cm.Decoration.mark({ tagName: "mark", class: fault.severity }).range(from, to));
    }
  }
  return cm.Decoration.set(marks, true);
}

// Copies the line's indentation exactly, full-width spaces included. CodeMirror's own command would rewrite it.
function newLine(view, indent) {
  const { state } = view, { from } = state.selection.main;
  if (state.readOnly) return false;
  const line = state.sliceDoc(state.doc.lineAt(from).from, from);
  const deeper = /[:：]\s*$/.test(line) ? indent : "";
  view.dispatch(state.replaceSelection(`\n${line.match(/^\s*/)[0]}${deeper}`), { scrollIntoView: true, userEvent: "input" });
  return true;
}

// CodeMirror draws only the lines near the screen, so the browser's own search would miss the others.
function searchPanel(view) {
  const field = h("input", { "main-field": true, "aria-label": t("search"), placeholder: t("search") });
  const update = () => {
    const { search } = cm.getSearchQuery(view.state);
    if (field.value !== search) field.value = search;
  };
  field.oninput = () => view.dispatch({ effects: cm.setSearchQuery.of(new cm.SearchQuery({ search: field.value, literal: true })) });
  field.onkeydown = (event) => {
    if (event.isComposing || event.keyCode === 229) return; // the key is the input method's
    if (event.key === "Enter") (event.shiftKey ? cm.findPrevious : cm.findNext)(view);
    if (event.key === "Escape") cm.closeSearchPanel(view);
  };
  update();
  const dom = h("div.bar", {}, field, button("find-next", () => cm.findNext(view)),
    button("find-previous", () => cm.findPrevious(view)), button("close", () => cm.closeSearchPanel(view)));
  return { dom, top: true, update, mount: () => field.select() };
}

function keys(indent) {
  const enter = (view) => newLine(view, indent);
  return [
    { key: "Tab", run: cm.acceptCompletion }, // with nothing to complete, Tab goes on to the next control
    { key: "ArrowDown", run: cm.moveCompletionSelection(true) },
    { key: "ArrowUp", run: cm.moveCompletionSelection(false) },
    { key: "Escape", run: (view) => cm.closeCompletion(view) || cm.closeSearchPanel(view) },
    { key: "Enter", run: enter, shift: enter },
    { key: "Backspace", run: cm.deleteCharBackwardStrict, shift: cm.deleteCharBackwardStrict },
    ...cm.standardKeymap,
    ...cm.historyKeymap,
  ];
}

// For an effect, `ownCompletions` is asked first, and `onCursor` is called when the text before the cursor may have changed.
export function codeEditor({ label, text, readOnly, onInput, indent = "  ", ownCompletions, onCursor }) {
  const complete = async (context) => {
    if (context.view.compositionStarted) return null;
    context.addEventListener("abort", () => {}, { onDocChange: true }); // so that typing on asks anew
    const own = await ownCompletions?.(context.state.sliceDoc(0, context.pos));
    return own === undefined ? completions(context) : own;
  };
  const extensions = [
    cm.EditorView.cspNonce.of(document.querySelector("script").nonce),
    cm.EditorView.contentAttributes.of({ "aria-label": label }),
    cm.EditorState.readOnly.of(readOnly),
    // All that these parts of CodeMirror say. Only screen readers get them.
    cm.EditorState.phrases.of({
      Completions: t("completions"),
      "Selection deleted": t("selection-deleted"),
      "current match": t("found-text"),
      "on line": t("found-line"),
    }),
    cm.history(),
    cm.keymap.of(keys(indent)),
    cm.autocompletion({ override: [complete], defaultKeymap: false, icons: false, activateOnTypingDelay: 0, interactionDelay: 0 }),
    cm.tooltips({ position: "absolute" }), // so that the completions move with the editor when the form above it changes
    cm.search({ literal: true, createPanel: searchPanel }),
    underlines,
    cm.EditorView.updateListener.of((update) => update.docChanged && onInput()),
    cm.EditorView.updateListener.of((update) => (update.docChanged || update.selectionSet || update.focusChanged) && onCursor?.()),
    ownCompletions ? cm.EditorView.lineWrapping : [],
    // Completions and underlines wait while an input method is composing, so as not to disturb it.
    cm.EditorView.domEventObservers({ compositionend: () => setTimeout(afterComposition) }),
  ];
  const stateOf = (doc) => cm.EditorState.create({ doc, extensions });
  const element = h("div.code"), view = new cm.EditorView({ state: stateOf(text), parent: element });

  function afterComposition() {
    if (view.hasFocus && !readOnly) cm.startCompletion(view);
    onInput();
    onCursor?.();
  }

  return {
    element,
    get value() { return view.state.doc.toString(); },
    set value(replacement) {
      const scrolling = view.scrollSnapshot();
      view.setState(stateOf(replacement)); // a new state, so that undo cannot bring back a file's old text
      view.dispatch({ effects: scrolling });
    },
    get beforeCursor() { return view.state.sliceDoc(0, view.state.selection.main.head); },
    get isComposing() { return view.compositionStarted; },
    // As if it were typed, so that it can be undone.
    type(insert, from = 0, to = view.state.doc.length) {
      view.dispatch({ changes: { from, to, insert }, selection: { anchor: from + insert.length }, scrollIntoView: true });
      view.focus();
    },
    underline(faults) {
      if (!view.compositionStarted) view.dispatch({ effects: setUnderlines.of(marksFor(faults, this.value)) });
    },
    goTo(line) {
      const { doc } = view.state, { from } = doc.line(Math.max(1, Math.min(line, doc.lines)));
      view.focus();
      view.dispatch({ selection: { anchor: from }, effects: cm.EditorView.scrollIntoView(from, { y: "center" }) });
    },
    openSearch: () => cm.openSearchPanel(view),
    destroy: () => view.destroy(),
  };
}
