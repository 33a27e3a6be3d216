// The form for one card, beside its picture and its text in each language.

import { app, t } from "./app.js";
import { effectBuilder } from "./builder.js";
import { afterPause, button, faultLine, fill, h, labelled, options, shortcut, tagFor } from "./dom.js";
import { call, picture, saveBy } from "./requests.js";

const PAUSE = 180; // milliseconds without typing, before the preview is redrawn

// `onChoice` is called whenever another card, or none, is open.
export function cardEditor(onChoice) {
  const element = h("aside.editor", { hidden: true });
  let card = null; // what is open
  let effectEditor; // loaded when the first card is opened

  const isDirty = () => Boolean(card && JSON.stringify(card.read()) !== card.clean);
  const mayLeave = () => !isDirty() || confirm(t("discard"));

  function close() {
    card?.effect.destroy();
    card = null;
    element.hidden = true;
    onChoice();
  }

  let asked = 0;
  async function open(deck, id) {
    if (!mayLeave()) return;
    const own = ++asked, given = await call("card", { deck, id });
    effectEditor ??= (await import("./effect_editor.js")).effectEditor;
    if (own === asked) show(deck, id, given);
  }

  // A new card has no id yet. If it is a copy, `after` is the id of the card below which it will be saved.
  function show(deck, id, given, after = "") {
    card?.effect.destroy();
    const inputs = {}, locked = Boolean(given.locked);
    const image = h("img", { alt: t("picture") }), over = h("div.over"), texts = h("div.texts"), faults = h("div", { "aria-live": "polite" });
    const abilities = h("ul.abilities");
    const read = () => Object.fromEntries(Object.entries(inputs).map(([key, input]) => [key, input.value]));

    function input(key, tag = "input", more = {}, ...children) {
      inputs[key] = h(tag === "input" ? tagFor(given.values[key] ?? "") : tag, { name: key, disabled: locked, oninput: () => preview(), ...more }, children);
      inputs[key].value = given.values[key] ?? "";
      return inputs[key];
    }

    function field({ id: key, name, sort, options: known }) {
      const value = given.values[key] ?? "";
      const pairs = sort === "flag" ? [["true", t("yes")], ["false", t("no")]] : known.map((one) => [one.id, one.name]);
      if (!pairs.length) return labelled(name, input(key, "input", sort === "number" ? { inputMode: "numeric" } : {}));
      const typed = value && !pairs.some(([own]) => own === value) ? [[value, value]] : [];
      return labelled(name, input(key, "select", {}, options([["", "–"], ...pairs, ...typed])));
    }

    const inLanguages = (key, tag) =>
      given.languages.map((language) => labelled(t(`${key}-in`, { language: t(`language-${language}`) }), input(`${key}.${language}`, tag, { lang: language })));

    const typed = effectEditor({ text: given.values.effect ?? "", readOnly: locked, onInput: () => preview() }), effect = typed.editor;
    const setEffect = (text) => {
      effect.value = text;
      preview(0);
    };

    const preview = afterPause(PAUSE, async (isLatest) => {
      const values = read();
      const found = await call("card/preview", { deck, id, values }).catch((error) => ({
        faces: {}, abilities: [], faults: [{ severity: "error", message: error.message, hint: "" }],
      }));
      if (!isLatest()) return;
      const face = found.faces[app.language] ?? Object.values(found.faces)[0];
      if (face?.picture) image.src = picture(face.picture);
      fill(over, !face && found.faults.slice(0, 1).map((one) => faultLine(one)));
      if (face) fill(texts, Object.entries(found.faces).map(([language, one]) => h("div", { lang: language }, h("b", {}, one.name), one.text.map((line) => h("p", {}, line)))));
      fill(faults, found.faults.slice(face ? 0 : 1).map((one) => faultLine(one)));
      typed.show(found.faults.filter((one) => one.input === "effect"), found.source && face.text);
      for (const [key, own] of Object.entries(inputs)) own.classList?.toggle("wrong", found.faults.some((one) => one.severity === "error" && one.input === key.split(".")[0]));
      const without = ([start, stop]) => setEffect(values.effect.trim().split("\n").filter((_, at) => at < start || at >= stop).join("\n"));
      fill(abilities, !found.source && found.abilities.map((one) => h("li", {}, h("span", {}, one.text), !locked && button("take-out", () => without(one.lines)))));
    });

    const icons = h("div.icons");
    const findIcons = afterPause(PAUSE, async (isLatest) => {
      const found = inputs.art.value.trim() ? (await call("icons", { word: inputs.art.value })).icons : [];
      const choose = (name) => {
        inputs.art.value = name;
        fill(icons);
        preview(0);
      };
      if (isLatest()) fill(icons, found.map((name) => h("button", { title: name, onclick: () => choose(name) }, h("img", { src: `icon/${encodeURIComponent(name)}.svg`, alt: name }))));
    });

    function onArtInput() {
      preview();
      findIcons();
    }

    // While a save is under way, another waits for it instead of writing again.
    let saving = null;
    function save() {
      if (!locked) saving ??= write().finally(() => (saving = null));
      return saving;
    }

    async function write() {
      const saved = await saveBy("card/save", { deck, id, version: given.version, values: read(), after });
      show(deck, saved.id, saved);
    }

    async function remove() {
      if (!confirm(t("really-delete"))) return;
      await saveBy("card/delete", { deck, id, version: given.version });
      close();
    }

    function duplicate() {
      const values = { ...read(), id: "" };
      for (const language of given.languages) values[`name.${language}`] &&= t("copy-of", { name: values[`name.${language}`] });
      if (mayLeave()) show(deck, "", { ...given, values, triable: false }, id);
    }

    async function tryIt() {
      if (isDirty()) await save();
      await app.go("table", { card: card.id });
    }

    const form = h(
      "div.form",
      { onkeydown: shortcut("s", save) },
      locked && h("p.soft", {}, given.locked),
      h("div.pair", {}, inLanguages("name")),
      h("div.several", {}, labelled(t("copies"), input("copies", "input", { inputMode: "numeric", placeholder: "1" })), given.fields.map(field)),
      h("h3", {}, t("effect")),
      h("p.soft", {}, t("type-effect")),
      typed.element,
      abilities,
      !locked && effectBuilder(() => effect.value, setEffect),
      labelled(t("art"), input("art", "input", { placeholder: t("art-hint"), oninput: onArtInput })),
      icons,
      h("div.pair", {}, inLanguages("flavour", "textarea")),
      labelled(t("note"), input("note", "textarea")),
      h("details", { open: Object.keys(given.values).some((key) => key.startsWith("text")) }, h("summary", {}, t("more")),
        h("div.pair", {}, inLanguages("text", "textarea")), h("div.pair", {}, inLanguages("pin")), labelled(t("id"), input("id"))),
    );
    inputs.effect = effect;
    const buttons = [
      !locked && button("save", save, { main: true }),
      id && given.triable && button("try", tryIt),
      id && !locked && [button("duplicate", duplicate), button("delete", remove)],
      id && button("reload", () => open(deck, id), { hidden: true, className: "reload" }),
      h("span.soft.grow", {}, given.file),
      button("close", () => mayLeave() && close()),
    ];
    fill(element, h("div.bar", {}, buttons), h("div.body", {}, form, h("div.preview", {}, h("div.face", {}, image, over), faults, texts)));
    const known = app.game.items.find((one) => one.id === id);
    if (known?.picture) image.src = picture(known.picture);
    card = { deck, id, read, preview, effect, isSaving: () => Boolean(saving), version: given.version, clean: after ? "" : JSON.stringify(read()) };
    element.hidden = false;
    if (!id) inputs[`name.${given.languages.includes(app.language) ? app.language : given.languages[0]}`].focus();
    preview(0);
    onChoice();
  }

  // If the card's file has changed, shows the new values, or offers to when that would lose unsaved typing.
  async function update() {
    const was = card;
    if (!was || !app.game.settled) return;
    const given = was.id && (await call("card", { deck: was.deck, id: was.id }).catch(() => null));
    if (card !== was || was.isSaving()) return;
    if (!given || given.version === was.version) was.preview();
    else if (isDirty()) element.querySelector(".reload").hidden = false;
    else show(was.deck, was.id, given);
  }

  return { element, open, update, isDirty, id: () => card?.id };
}
