// The frame: tabs, the list of faults, and keeping up with the game's files.

import { bookView } from "./book.js";
import { cardsView } from "./cards.js";
import { draftsView } from "./drafts.js";
import { labView } from "./lab.js";
import { app, button, call, faultLine, fetched, fill, guarded, h, t } from "./page.js";
import { rulesView } from "./rules.js";
import { tableView } from "./table.js";

const MAKERS = { cards: cardsView, rules: rulesView, book: bookView, table: tableView, lab: labView, drafts: draftsView };
const views = {};
const tabs = h("nav"), title = h("h1"), notices = h("div.notices"), main = h("main");
const announcements = h("div", { role: "status" });
const faults = h("div.faults", { hidden: true });
const status = h("button.status", { onclick: () => (faults.hidden = !faults.hidden) });
let current = "", offline = ""; // why the workbench cannot be reached

app.go = guarded(async (name, wish) => {
  current = name in MAKERS ? name : "cards";
  history.replaceState(null, "", `#${current}`);
  if (!views[current]) main.append((views[current] = MAKERS[current]()).element);
  for (const [key, view] of Object.entries(views)) view.element.hidden = key !== current;
  for (const tab of tabs.children) tab.setAttribute("aria-current", tab.dataset.view === current);
  await views[current].update();
  if (wish) await views[current].open(wish);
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

async function keepUp() {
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
keepUp();
