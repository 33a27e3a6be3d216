// The tab on which a match is played: the table, the current question, and the log.

import { app, t } from "../app.js";
import { button, fill, guarded, h, labelled, options } from "../dom.js";
import { coverPointer, enableOncePressesStop, isUnderPointer } from "../double_press.js";
import { seatChooser } from "../seat_chooser.js";
import { call } from "../requests.js";
import { board, dice, holder, sheet, zones } from "../table_drawing.js";

const PACE = 350; // milliseconds between two of the bots' turns, while people watch

export function tableView() {
  const element = h("section.table"), zoom = h("img.zoom", { hidden: true, alt: "" }), opened = new Set();
  let match = null, timer, lastSeats = null, isBusy = false;

  async function move(name, more = {}) {
    clearTimeout(timer);
    isBusy = true;
    try {
      match = await call("table", { move: name, moves: match?.moves, ...more });
    } catch (error) {
      if (error.status !== 409) throw error;
      match = await call("table"); // the match has moved on in another window
    } finally {
      isBusy = false;
    }
    await draw();
    if (name && !element.hidden) coverPointer();
    if (match.thinking) timer = setTimeout(guarded(() => move("go-on")), match.learning || name !== "go-on" ? 0 : PACE);
  }

  const once = (name, more) => guarded(() => isBusy || move(name, more));

  async function drawLobby() {
    const offer = await call("table/offer"), seats = offer.players && seatChooser(offer, true);
    const saves = h("select", {}, options(offer.saves.map((name) => [name, name.replace(/\.json$/, "")])));
    const seed = h("input", { type: "number", min: 0, placeholder: t("any-seed") });
    const start = () => {
      lastSeats = seats.seats();
      return move("start", { seats: lastSeats, seed: seed.value ? Math.trunc(seed.value) : null });
    };
    if (match.seats) return;
    fill(element, h("div.sheet.lobby", {}, h("h2", {}, t("new-match")),
      seats ? [seats.element, labelled(t("seed"), seed), button("start", start, { main: true })] : h("p", {}, t("has-faults")),
      offer.saves.length > 0 && [h("h2", {}, t("saved-matches")), labelled(t("saved-match"), saves), button("resume", () => move("resume", { name: saves.value }))]));
  }

  function question(asked, why) {
    const option = (one) => {
      const [name, text] = one.text.split("\t");
      const light = (on) => {
        for (const own of pointable()) own.classList.toggle("pointed", on && standsFor(own, one));
      };
      const more = { onclick: once("choose", { index: one.index }), onmouseenter: () => light(true), onmouseleave: () => light(false), target: one.target };
      return h("button.option", more, name, text && h("small", {}, text));
    };
    const refusal = (one) => h("button.refused", { onclick: () => tell(why, one.text, one.reasons) }, one.text);
    return [
      h("h3", {}, asked.heading), asked.lines.map((line) => h("p", {}, line)), why,
      h("div.options", {}, asked.options.map(option),
        asked.refused.length > 0 && h("details", {}, h("summary", {}, t("why-not", { count: asked.refused.length })), asked.refused.map(refusal))),
      h("p.soft", {}, t("click-hint")),
    ];
  }

  function tell(why, name, reasons) {
    fill(why, h("b", {}, t("why-title", { name })), reasons.map((line) => h("p", {}, line)));
    why.hidden = false;
  }

  const standsFor = (own, option) => [option.target, ...option.places].includes(own.targets[0]);
  const pointable = () => [...element.querySelectorAll(".card, .spot, .who, .die")];

  // Outlines what can be chosen on the table. A click on anything else asks the server why it cannot be.
  function wire(asked, why) {
    for (const own of pointable()) {
      const fitting = (asked?.options ?? []).filter((one) => own.targets.includes(one.target) || standsFor(own, one));
      const isLegal = fitting.some((one) => standsFor(own, one));
      own.classList.toggle("legal", isLegal);
      if (isLegal) own.closest("details")?.setAttribute("open", "");
      own.onclick = !asked || (own.matches(".die") && !isLegal) ? null : guarded(async () => {
        if (fitting.length === 1) return isBusy || move("choose", { index: fitting[0].index });
        // The click fits several options, as with several pieces on one place, so those are marked in the list.
        for (const one of element.querySelectorAll(".option")) one.classList.toggle("narrowed", fitting.some(({ target }) => target === one.target));
        if (fitting.length) return element.querySelector(".narrowed").focus();
        const told = await call("table", { move: "why", moves: match.moves, targets: own.targets });
        tell(why, told.name, told.reasons);
      });
      const image = own.querySelector("img");
      own.onmouseenter = () => image && Object.assign(zoom, { src: image.src, hidden: false }).classList.toggle("wide", own.matches(".wide"));
      own.onmouseleave = () => (zoom.hidden = true);
    }
  }

  function draw() {
    if (!match.seats) return drawLobby();
    const why = h("div.why", { hidden: true, role: "status" });
    const seatOf = (one) => (one.seat === null ? "" : app.labels[`seat-${match.seats[one.seat]}`] ?? match.seats[one.seat]);
    const isOwn = (one) => (match.viewer !== null && one.seat === match.viewer) || (one.seat === null && one.zones.some((own) => own.role === "hand" && own.cards.length));
    const held = (own) => match.holders.filter((one) => isOwn(one) === own).map((one) => holder(one, seatOf(one), opened));
    const lines = match.log.map(([text, depth, heading]) => h(heading ? "h4" : `p.depth${Math.min(depth, 4)}`, {}, text));
    const leave = () => (match.saved || match.ending.length || confirm(t("really-leave"))) && move("leave");
    const facts = h("div.counts", {}, h("b", {}, match.round), match.facts.map((fact) => h("span.count", {}, fact)));
    const shared = h("div.shared", {}, facts, dice(match.dice), match.sheets.map(sheet), zones(match.zones, opened));
    const middle = h(`div.middle${match.board ? "" : ".bare"}`, {}, match.board ? board(match.board) : shared, h("div.own", {}, held(true)));
    const others = h("div.others", {}, held(false), match.board && shared), log = h("div.log", { role: "log" }, lines);
    const scrolled = [".middle", ".others"].map((name) => element.querySelector(name)?.scrollTop ?? 0);
    zoom.hidden = true;
    fill(element, middle, others, zoom, h("div.talk", {},
      h("div.bar", {}, button("undo", once("undo"), { disabled: !match.undo }),
        !app.game.locked && button(match.saved ? "is-saved" : "save", once("save"), { disabled: Boolean(match.saved), title: match.saved }), button("leave", leave)),
      match.notice && h("p.fault.error", {}, match.notice),
      h("div.asking", { "data-moves": match.moves },
        match.question && question(match.question, why),
        match.next && [h("p", {}, t("hand-over", { player: match.next })), h("button.main.reveal", { onclick: once("reveal") }, t("reveal", { player: match.next }))],
        match.thinking && h("p.soft", {}, t(match.learning ? "learning" : "thinking")),
        match.ending.length > 0 && h("div.ending", {}, match.ending.map((line, at) => h(line.includes("\n") ? "pre.told.error" : at ? "p" : "h2", {}, line)))),
      log));
    [middle.scrollTop, others.scrollTop, log.scrollTop] = [...scrolled, log.scrollHeight];
    wire(match.question, why);
    const reveal = element.querySelector(".reveal");
    if (!reveal) return;
    reveal.classList.toggle("aside", isUnderPointer(reveal));
    enableOncePressesStop(reveal);
  }

  return {
    element,
    update: () => (match?.seats || element.contains(document.activeElement) ? null : move("")),
    async open({ card }) {
      if (match?.seats && !match.saved && !match.ending.length && !confirm(t("really-leave"))) return;
      const chooser = seatChooser(await call("table/offer"), true);
      const fits = lastSeats?.includes("human");
      await move("start", { card, seats: fits ? lastSeats : chooser.seats() });
    },
  };
}
