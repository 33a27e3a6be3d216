// Starts the page: draws the header, the tabs and the list of faults, and follows changes to the game's files.

import { app, t } from "./app.js";
import { button, faultLine, fill, guarded, h } from "./dom.js";
import { call, fetched } from "./requests.js";
import { cardsView } from "./tabs/cards.js";
import { draftsView } from "./tabs/drafts.js";
import { labView } from "./tabs/lab.js";
import { rulebookView } from "./tabs/rulebook.js";
import { rulesView } from "./tabs/rules.js";
import { tableView } from "./tabs/table.js";

// A tab's view is made when it is first shown. It has an `element`, and an `update` that is called when it is shown or the
// game changes. It may have `open`, to show one card or fault, and `isDirty`, to say that it holds unsaved typing.
const MAKERS = { cards: cardsView, rules: rulesView, book: rulebookView, table: tableView, lab: labView, drafts: draftsView };
const views = {};
const tabs = h("nav"), title = h("h1"), notices = h("div.notices"), main = h("main");
const announcements = h("div", { role: "status" });
const faults = h("div.faults", { hidden: true });
const status = h("button.status", { onclick: () => (faults.hidden = !faults.hidden) });
let current = "", offline = ""; // why the workbench cannot be reached

app.go = guarded(async (name, subject) => {
  current = name in MAKERS ? name : "cards";
  history.replaceState(null, "", `#${current}`);
  if (!views[current]) {
    views[current] = MAKERS[current]();
    main.append(views[current].element);
  }
  for (const [key, view] of Object.entries(views)) view.element.hidden = key !== current;
  for (const tab of tabs.children) tab.setAttribute("aria-current", tab.dataset.view === current);
  await views[current].update();
  if (subject) await views[current].open(subject);
});

app.announce = (text) => {
  const line = h("p.announcement", {}, h("span.grow", {}, text), button("understood", () => line.remove()));
  announcements.append(line);
};

function goToFault(fault) {
  faults.hidden = true;
  const item = app.game.items.find((one) => one.card && one.id === fault.card);
  return item ? app.go("cards", item) : app.go("rules", fault);
}

function drawFrame() {
  const game = app.game, errors = game.faults.filter((one) => one.severity === "error").length;
  const warnings = game.faults.length - errors;
  document.title = `${game.title} – Rulewright`;
  fill(title, game.title, game.edition.length > 0 && h("small", {}, game.edition.join(" + ")));
  status.className = `status ${errors ? "error" : warnings ? "warning" : ""}`;
  status.textContent = errors ? t("errors", { count: errors }) : warnings ? t("warnings", { count: warnings }) : t("sound");
  fill(faults, game.faults.map((fault) => h("button", { onclick: () => goToFault(fault) }, faultLine(fault), h("small", {}, `${fault.file}:${fault.line}`))));
  if (!game.faults.length) faults.hidden = true;
  const first = game.faults.find((one) => one.severity === "error");
  fill(
    notices,
    [offline, game.trouble].filter(Boolean).map((text) => h("p.error", {}, text)),
    first && h("button.error", { onclick: () => goToFault(first) }, game.items.length > 0 && `${t("last-good")} `, `${first.file}:${first.line}　${first.message}`),
    game.locked && h("p", {}, game.locked),
  );
}

// The server answers `wait` once the game has changed, or after a while if it has not.
async function followChanges() {
  for (;;) {
    try {
      const { revision } = await (await fetched(`wait?revision=${offline ? "" : app.game.revision}`)).json();
      if (revision === app.game.revision && !offline) continue;
      app.game = await call("game");
      offline = "";
      drawFrame();
      guarded(() => views[current].update())();
    } catch (error) {
      offline = error.status === 403 ? error.message : t("offline");
      drawFrame();
      await new Promise((resolve) => setTimeout(resolve, 2000));
    }
  }
}

const asked = new URLSearchParams(location.search).get("lang");
app.language = ["ja", "en"].includes(asked) ? asked : (await (await fetched("wait")).json()).language;
document.documentElement.lang = app.language;
[app.labels, app.game] = await Promise.all([call("labels"), call("game")]);
const other = app.language === "ja" ? "en" : "ja";
const switcher = h("button", { lang: other, onclick: () => location.assign(`?lang=${other}#${current}`) }, other === "ja" ? "日本語" : "English");
fill(tabs, Object.keys(MAKERS).map((name) => h("button", { "data-view": name, onclick: () => app.go(name) }, t(`view-${name}`))));
document.body.append(h("header", {}, title, tabs, status, switcher), notices, announcements, faults, main);
addEventListener("beforeunload", (event) => Object.values(views).some((view) => view.isDirty?.()) && event.preventDefault());
drawFrame();
await app.go(location.hash.slice(1));
followChanges();
