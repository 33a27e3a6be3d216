// The tab that runs a playtest report or a comparison, and shows its progress.

import { app, t } from "../app.js";
import { button, fill, guarded, h, labelled, options } from "../dom.js";
import { seatChooser } from "../seat_chooser.js";
import { address, call, download } from "../requests.js";

const POLL = 300; // milliseconds between two requests for the progress

export function labView() {
  const form = h("div"), bar = h("progress"), stage = h("p"), error = h("pre.told.error", { hidden: true });
  const progress = h("div", { hidden: true }, stage, bar, button("stop", () => call("lab/stop")));
  const frames = h("div.frames", {}, h("p.soft.lone", {}, t("about-lab")));
  const start = button("run", run, { main: true });
  const table = button("csv", () => download(address("report.csv"), "figures.csv"), { hidden: true });
  const page = button("html", () => download(address("report.html"), "report.html"), { hidden: true });
  let read = null, look = "", shown = 0, timer;

  async function run() {
    await call("lab/start", read());
    await follow();
  }

  async function follow() {
    const now = await call("lab");
    clearTimeout(timer);
    progress.hidden = !now.stage;
    start.disabled = Boolean(now.stage) || !read;
    stage.textContent = now.stage && t(`stage-${now.stage}`, now);
    if (now.total) Object.assign(bar, { max: now.total, value: now.done });
    else bar.removeAttribute("value");
    Object.assign(error, { textContent: now.error, hidden: !now.error });
    if (now.ready !== shown) fill(frames, h("iframe", { title: t("view-lab"), src: address("report.html", { run: now.ready }) }));
    shown = now.ready;
    table.hidden = page.hidden = !shown;
    if (now.stage) timer = setTimeout(guarded(follow), POLL);
  }

  async function update() {
    const unreadable = () => ({ settings: [] });
    const [offer, { drafts }, { settings }] = await Promise.all([call("table/offer"), call("drafts"), call("settings").catch(unreadable)]);
    const now = JSON.stringify([offer.players, offer.bots, drafts, settings.map((one) => [one.id, one.name]), app.game.variants]);
    if (offer.players && now !== look) {
      look = now;
      const seats = seatChooser(offer, false), games = h("input", { type: "number", min: 1, value: 600 });
      const choices = [
        ...app.game.variants.map((name) => [`variant ${name}`, t("with-variant", { name })]),
        ...drafts.map(({ name }) => [`draft ${name}`, t("with-draft", { name })]),
        ...settings.map(({ id, name }) => [`sweep ${id}`, t("with-setting", { name })]),
      ];
      const values = h("input", { placeholder: "1,2,3" }), sweep = Object.assign(labelled(t("values"), values), { hidden: true });
      const what = h("select", { onchange: () => (sweep.hidden = !what.value.startsWith("sweep")) }, options([["", t("just-report")], ...choices]));
      read = () => {
        const [, sort, name] = what.value.match(/^(\w*) ?(.*)$/);
        const wish = { variant: { variants: [name] }, draft: { draft: name }, sweep: { sweep: `${name}=${values.value}` } }[sort];
        return { games: Math.trunc(games.value), seats: seats.seats(), ...wish };
      };
      fill(form, labelled(t("question"), what), sweep, labelled(t("games"), games), seats.element);
    }
    await follow();
  }

  return { element: h("section.lab", {}, h("div.side", {}, form, start, progress, error, page, table), frames), update };
}
