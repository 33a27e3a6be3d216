// A plain text area, so that an input method works as it does anywhere. Underlines lie behind it.

import { app, call, fill, folded, h } from "./page.js";

const MOST_OFFERED = 8;
const WORD = /[\p{L}\p{N}_]+$/u;
let names = { revision: -1, list: [] };

async function knownNames() {
  if (names.revision !== app.game.revision) names = { revision: app.game.revision, list: (await call("names")).names };
  return names.list;
}

export function codeBox({ label, rows, readOnly, onInput, indent = "  " }) {
  const area = h("textarea", { rows, readOnly, spellcheck: false, wrap: "off", "aria-label": label, autocapitalize: "off" });
  const behind = h("pre", { "aria-hidden": "true" }), offers = h("div.offers", { role: "listbox", hidden: true });
  const element = h("div.code", {}, behind, area, offers);
  let found = [], at = 0;

  function underline(faults) {
    const characters = [...area.value], parts = [];
    let done = 0;
    for (const fault of faults.filter((one) => one.range).sort((a, b) => a.range[0] - b.range[0])) {
      const [start, end] = [Math.max(done, fault.range[0]), Math.max(fault.range[1], fault.range[0] + 1)];
      if (end <= start) continue;
      parts.push(characters.slice(done, start).join(""), h(`mark.${fault.severity}`, {}, characters.slice(start, end).join("")));
      done = end;
    }
    fill(behind, parts, `${characters.slice(done).join("")}\n\n`);
    area.onscroll();
  }

  // Through the browser's own editing, so that undo still works.
  function type(text, replaced = 0) {
    area.focus();
    area.selectionStart -= replaced;
    document.execCommand("insertText", false, text);
  }

  const before = () => area.value.slice(0, area.selectionStart);
  const shut = () => ((offers.hidden = true), (found = []));

  function accept(name) {
    type(name.id, before().match(WORD)?.[0].length ?? 0);
    shut();
  }

  function drawOffers() {
    fill(offers, found.map((name, index) => h("div", { role: "option", "aria-selected": index === at, onmousedown: (event) => (event.preventDefault(), accept(name)) }, h("code", {}, name.id), " ", name.name)));
    offers.hidden = !found.length;
  }

  async function offer() {
    const list = await knownNames().catch(() => []), word = folded(before().match(WORD)?.[0] ?? "");
    const starts = list.filter((name) => folded(name.id).startsWith(word) && name.id !== word);
    const called = list.filter((name) => !starts.includes(name) && name.id !== word && folded(name.name).includes(word));
    const isWord = word.length > (/^[ -~]*$/.test(word) ? 1 : 0) && !/^\d+$/.test(word) && document.activeElement === area;
    [found, at] = [isWord ? [...starts, ...called].slice(0, MOST_OFFERED) : [], 0];
    const caret = h("span"), measured = h("pre.measure", {}, before(), caret);
    element.append(measured);
    offers.style.left = `${Math.max(0, Math.min(caret.offsetLeft - area.scrollLeft, area.clientWidth - 240))}px`;
    offers.style.top = `${caret.offsetTop + 22 - area.scrollTop}px`;
    measured.remove();
    drawOffers();
  }

  area.onscroll = () => behind.scrollTo(area.scrollLeft, area.scrollTop);
  area.onblur = area.onclick = shut;
  area.addEventListener("compositionend", offer);
  area.oninput = (event) => {
    underline([]);
    onInput();
    if (event.inputType === "insertText" && event.data?.length === 1) offer();
    else shut();
  };
  area.onkeydown = (event) => {
    if (event.isComposing || event.keyCode === 229 || readOnly) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (found.length && step) {
      at = (at + step + found.length) % found.length;
      drawOffers();
    } else if (found.length && event.key === "Tab") accept(found[at]);
    else if (found.length && event.key === "Escape") shut();
    else if (event.key === "Enter") {
      const line = before().split("\n").at(-1);
      type(`\n${line.match(/^\s*/)[0]}${/[:：]\s*$/.test(line) ? indent : ""}`);
    } else return void (event.key.startsWith("Arrow") && shut());
    event.preventDefault();
  };

  return {
    element,
    underline,
    get value() { return area.value; },
    set value(text) {
      area.value = text;
      underline([]);
    },
    goTo(line) {
      const start = area.value.split("\n").slice(0, line - 1).join("\n").length + (line > 1);
      area.focus();
      area.setSelectionRange(start, start);
      area.scrollTop = (line - 6) * parseFloat(getComputedStyle(area).lineHeight);
    },
  };
}
