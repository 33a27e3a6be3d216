// Draws the table's zones, players and board. Each element that can be clicked has `targets`: the server's names for it.

import { t } from "./app.js";
import { h } from "./dom.js";
import { picture } from "./requests.js";

const MOST_LAID_OUT = 14; // a zone with more stacks than this is shown collapsed

function card(one, copies) {
  const image = one.picture ? h("img", { src: picture(one.picture), alt: one.name }) : one.name;
  const tags = [one.wide && one.name, one.down && t("face-down"), one.state, copies !== 1 && `×${copies}`].filter(Boolean).join(" ");
  return h(`button.card${one.wide ? ".wide" : ""}${one.down || !copies ? ".down" : ""}`, { targets: [one.target], title: one.name }, image, tags && h("small", {}, tags));
}

function zone(one, opened) {
  const unseen = one.count - one.cards.length;
  const title = h("span", {}, one.name, " ", h("b", {}, one.count));
  if (one.piles.length) return h("div.zone", {}, title, h("div.row", {}, one.piles.map((pile) => card(...pile))));
  const backs = unseen > 0 && h("span.back", { title: t("unseen", { count: unseen }) }, unseen);
  // On the table, copies that look alike lie in one stack. A hand and a discard pile show every card, in order.
  const stacks = [...Map.groupBy(one.cards, (own, at) => (["hand", "discard"].includes(one.role) ? at : JSON.stringify(own))).values()];
  const cards = h("div.row", {}, backs, stacks.map((alike) => card(alike[0], alike.length)));
  const isFolded = stacks.length > (one.role === "discard" ? 1 : one.role === "hand" ? Infinity : MOST_LAID_OUT);
  if (!isFolded) return h(`div.zone${one.count ? "" : ".empty"}`, {}, title, cards);
  const key = one.cards[0].target.split(" ", 3).join(" ");
  for (const image of cards.querySelectorAll("img")) image.loading = "lazy";
  const folded = h("details.zone", { open: opened.has(key) }, h("summary", { onclick: () => opened[folded.open ? "delete" : "add"](key) }, title), cards);
  return folded;
}

export const zones = (list, opened) => h("div.zones", {}, list.map((one) => zone(one, opened)));

const die = (one) => h("button.die", { targets: [one.target] }, h("b", {}, one.face), one.notes && h("small", {}, one.notes));

export const dice = (sets) => sets.map((set) => h("div.zone", {}, h("span", {}, set.name), h("div.row", {}, set.dice.map(die))));

export const sheet = (rows) => h("table.sheet", {}, rows.map((row, down) => h("tr", {}, row.map((cell, across) => h(down && across ? "td" : "th", {}, cell)))));

export function holder(one, seat, opened) {
  const count = ({ name, count: value, track }) =>
    h("span.count", {}, name, " ", h("b", {}, value), track > 0 && h("meter", { max: track, value }));
  const name = h("button.who", { targets: [one.target] }, one.name);
  const made = h(`div.holder${one.active ? ".active" : ""}`, {},
    h("div.counts", {}, name, seat && h("span.soft", {}, seat), one.active && h("span.turn", {}, t("active")), one.counts.map(count)),
    one.facts.length > 0 && h("div.soft", {}, one.facts.join(" / ")), dice(one.dice), zones(one.zones, opened));
  made.style.setProperty("--seat", one.colour || "#8892a0");
  return made;
}

// The rulebook's picture of the board, with a transparent copy of each place on top to highlight and to click.
export function board({ svg, key }) {
  const drawn = document.adoptNode(new DOMParser().parseFromString(svg, "image/svg+xml").documentElement);
  drawn.removeAttribute("width");
  drawn.removeAttribute("height");
  for (const own of drawn.querySelectorAll("[data-place], [data-tile]")) {
    const copy = own.cloneNode();
    for (const name of ["fill", "stroke", "stroke-width", "data-place", "data-tile"]) copy.removeAttribute(name);
    copy.classList.add("spot", own.dataset.tile ? "tile" : "place");
    copy.targets = [`thing ${own.dataset.place ?? own.dataset.tile}`];
    // A cell's id is its tile's id and a digit, and a click on the cell may mean the tile.
    if (own.dataset.place) copy.targets.push(`thing ${own.dataset.place.replace(/_\d$/, "")}`);
    own.parentNode.append(copy);
  }
  return h("div.board", {}, drawn, key.length > 0 && h("ol", {}, key.map((line) => h("li", {}, line))));
}
