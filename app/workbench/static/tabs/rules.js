// The tab for the game's settings, its words, and its files as text.

import { app, searchable, t } from "../app.js";
import { afterPause, button, faultLine, fill, guarded, h, options, shortcut, tagFor } from "../dom.js";
import { call, saveBy } from "../requests.js";

const PAUSE = 500; // milliseconds without typing, before a file is checked

// Saves an input when it is left. The server refuses if the file no longer has the value `before`.
function saving(input, before, save) {
  input.disabled = Boolean(app.game.locked);
  input.onchange = guarded(async () => {
    await save({ before, value: input.value });
    before = input.value;
  });
  return input;
}

async function settingsPane() {
  const rows = (await call("settings")).settings.map(({ id, name, value, switch: on }) => {
    const more = { "aria-label": name, value: on === null ? value : String(on) };
    const input = on === null ? h("input", { inputMode: "numeric", ...more }) : h("select", more, options([["true", t("yes")], ["false", t("no")]]));
    return h("tr", {}, h("th", {}, name), h("td", {}, saving(input, value, (change) => saveBy("settings/save", { id, ...change }))), h("td.soft", {}, name === id ? "" : id));
  });
  return { element: h("div.sheet", {}, h("p.soft", {}, t(rows.length ? "about-settings" : "no-settings")), h("table", {}, rows)) };
}

async function wordsPane(filter) {
  const { words } = await call("words"), languages = Object.keys(words[0]?.names ?? {});
  const rows = words.map(({ id, names }) => {
    const inputs = languages.map((spoken) => {
      const input = h(tagFor(names[spoken]), { value: names[spoken], lang: spoken, "aria-label": `${id.trim()} ${spoken}` });
      return h("td", {}, saving(input, names[spoken], (change) => saveBy("words/save", { id, spoken, ...change })));
    });
    return h("tr", { text: searchable([id, ...Object.values(names)].join(" ")) }, h("th", {}, id === " title" ? t("title") : id), inputs);
  });
  filter.oninput = () => {
    for (const row of rows) row.hidden = !row.text.includes(searchable(filter.value));
  };
  filter.oninput();
  const head = h("tr", {}, h("th"), languages.map((one) => h("th", {}, t(`language-${one}`))));
  return { element: h("div.sheet", {}, h("p.soft", {}, t("about-words")), filter, h("table", {}, head, rows)) };
}

async function filePane(name, reopen) {
  let { text, version } = await call("file", { name });
  const { codeEditor } = await import("../code_editor.js");
  const faults = h("div.found"), locked = Boolean(app.game.locked);
  const check = afterPause(PAUSE, async (isLatest) => {
    const found = (await call("file/check", { name, text: code.value })).faults;
    if (!isLatest()) return;
    code.underline(found.filter((one) => one.file === name));
    fill(faults, found.map((one) => h("button", { onclick: () => app.go("rules", one) }, h("small", {}, `${one.file}:${one.line}`), faultLine(one))));
  });
  const code = codeEditor({ label: name, text, readOnly: locked, onInput: () => check(), indent: name.endsWith(".rules") ? "    " : "  " });
  check(0);

  async function save() {
    const typed = code.value;
    version = (await saveBy("file/save", { name, text: typed, version })).version;
    text = typed;
  }

  const reload = button("reload", reopen, { hidden: true, className: "reload" });
  const bar = h("div.bar", {}, !locked && button("save", save, { main: true }), reload, h("b.grow", {}, name), button("search", code.openSearch));
  return {
    element: h("div.file", { onkeydown: shortcut("s", save) }, bar, code.element, faults),
    isDirty: () => code.value !== text,
    goTo: code.goTo,
    openSearch: code.openSearch,
    destroy: code.destroy,
    async update() {
      const asked = version, now = await call("file", { name }).catch(() => null);
      if (now && asked === version && now.version !== version) {
        if (code.value !== text) reload.hidden = false;
        else [code.value, text, version] = [now.text, now.text, now.version];
      }
      check();
    },
  };
}

export function rulesView() {
  const list = h("div.list"), place = h("div.pane"), element = h("section.rules", {}, list, place);
  const filter = h("input", { type: "search", placeholder: t("search"), "aria-label": t("search") });
  let chosen = "", pane = null, asked = 0, isLoading = false;

  async function choose(name) {
    if (pane?.isDirty?.() && !confirm(t("discard"))) return;
    // The last one asked for wins, whichever answer comes first.
    const own = ++asked;
    isLoading = true;
    const loading = name === "settings" ? settingsPane() : name === "words" ? wordsPane(filter) : filePane(name, () => choose(name));
    const made = await loading.finally(() => {
      if (own === asked) isLoading = false;
    });
    if (own !== asked) return made.destroy?.();
    pane?.destroy?.();
    [pane, chosen] = [made, name];
    fill(place, pane.element);
    for (const one of list.children) one.setAttribute("aria-current", one.dataset.name === name);
  }

  async function addFile() {
    const typed = prompt(t("new-file-name"))?.trim(), name = `rules/${typed?.replace(/\.rules$/, "")}.rules`;
    if (!typed) return;
    await call("file/save", { name, text: "" });
    await choose(name);
  }

  addEventListener("keydown", (event) => {
    if (!element.hidden && pane?.openSearch) shortcut("f", pane.openSearch)(event);
  });

  const entry = (name, text) => h("button", { "data-name": name, "aria-current": name === chosen, onclick: guarded(() => choose(name)) }, text);
  return {
    element,
    isDirty: () => pane?.isDirty?.(),
    async open(fault) {
      if (fault.file !== chosen) await choose(fault.file);
      pane?.goTo?.(fault.line);
    },
    async update() {
      const { files } = await call("files");
      fill(list, entry("settings", t("settings")), entry("words", t("words")), h("h3", {}, t("files")), files.map((name) => entry(name, name)), !app.game.locked && button("new-file", addFile));
      if (pane?.update) await pane.update();
      else if (!isLoading && !place.contains(document.activeElement)) await choose(chosen || "settings");
    },
  };
}
