// The tab that shows every component as it will print.

import { app, searchable, t } from "../app.js";
import { cardEditor } from "../card_editor.js";
import { faultLine, fill, guarded, h, options } from "../dom.js";
import { picture } from "../requests.js";

const MOST_VALUES = 12; // a field with more different values than this is not offered as a filter

export function cardsView() {
  const search = h("input", { type: "search", placeholder: t("search"), "aria-label": t("search"), oninput: draw });
  const group = h("select", { "aria-label": t("all-groups"), onchange: draw });
  const only = h("select", { "aria-label": t("all-items"), onchange: draw });
  const adding = h("span"), count = h("span.soft"), list = h("div.gallery");
  const editor = cardEditor(draw), tiles = new Map();

  function tile(item, faults) {
    if (!tiles.has(item.id)) tiles.set(item.id, { element: h("button.item", { "data-id": item.id }), image: h("img", { loading: "lazy" }) });
    const own = tiles.get(item.id), look = JSON.stringify([item, faults]);
    own.element.classList.toggle("chosen", editor.id() === item.id);
    if (own.look === look) return own.element;
    own.look = look;
    own.image.alt = item.name;
    if (item.picture) own.image.src = picture(item.picture);
    own.element.classList.toggle("wide", Boolean(item.wide));
    own.element.classList.toggle("part", !item.card);
    own.element.onclick = item.card ? guarded(() => editor.open(item.group, item.id)) : null;
    fill(
      own.element,
      h("div.face", {}, item.picture ? own.image : h("div.unprinted", {}, t("no-copies")), faults.length > 0 && h("div.over", {}, faults.slice(0, 2).map((one) => faultLine(one)))),
      h("span", {}, item.name, " ", h("span.soft", {}, `×${item.copies}`)),
      item.note && h("span.note", {}, item.note),
    );
    return own.element;
  }

  function refill(select, pairs) {
    const look = JSON.stringify(pairs), value = select.value;
    if (select.look === look) return;
    select.look = look;
    fill(select, options(pairs));
    select.value = pairs.some(([own]) => own === value) ? value : "";
  }

  function draw() {
    const { items, faults } = app.game, words = searchable(search.value).split(/\s+/).filter(Boolean);
    refill(group, [["", t("all-groups")], ...new Map(items.map((one) => [one.group, one.title]))]);
    const inGroup = items.filter((one) => !group.value || one.group === group.value), fields = new Map();
    for (const [name, value] of inGroup.flatMap((one) => Object.entries(one.fields ?? {}))) {
      if (value) fields.set(name, (fields.get(name) ?? new Set()).add(value));
    }
    const byField = [...fields].filter(([, values]) => values.size > 1 && values.size <= MOST_VALUES)
      .flatMap(([name, values]) => [...values].sort().map((value) => [JSON.stringify([name, value]), t("is", { name, value })]));
    refill(only, [["", t("all-items")], ["note", t("with-note")], ["fault", t("with-fault")], ...byField]);
    const faultsOf = (item) => faults.filter((one) => one.card === item.id);
    const passes = (item) => {
      if (only.value.startsWith("[")) return (([name, value]) => item.fields?.[name] === value)(JSON.parse(only.value));
      return only.value === "note" ? item.note : only.value === "fault" ? faultsOf(item).length : true;
    };
    const text = (item) => searchable([item.id, item.name, item.note, item.text, Object.values(item.fields ?? {})].flat().join(" "));
    const shown = inGroup.filter((item) => passes(item) && words.every((word) => text(item).includes(word)));
    const wanted = shown.flatMap((item, at) => {
      const errors = faultsOf(item).filter((one) => one.severity === "error");
      return [...(item.group === shown[at - 1]?.group ? [] : [h("h2", {}, item.title)]), tile(item, errors)];
    });
    // Elements that are already in the right place are left there, so that focus and scrolling stay.
    const kept = new Set(wanted);
    for (const child of [...list.children]) if (!kept.has(child)) child.remove();
    for (const [at, child] of wanted.entries()) {
      if (list.children[at] !== child) list.insertBefore(child, list.children[at] ?? null);
    }
    if (!wanted.length) list.append(h("p.soft", {}, t(items.length ? "nothing-found" : "has-faults")));
    count.textContent = t("counted", { designs: shown.length, copies: shown.reduce((sum, one) => sum + one.copies, 0) });
    const deck = app.game.decks.find((one) => one.id === group.value) ?? app.game.decks[0];
    fill(adding, deck && !app.game.locked && h("button.main", { onclick: guarded(() => editor.open(deck.id, "")) }, t("add", { name: deck.name })));
  }

  return {
    element: h("section.cards", {}, h("div.browser", {}, h("div.bar", {}, adding, search, group, only, count), list), editor.element),
    isDirty: editor.isDirty,
    open: (item) => editor.open(item.group, item.id),
    update() {
      draw();
      return editor.update();
    },
  };
}
