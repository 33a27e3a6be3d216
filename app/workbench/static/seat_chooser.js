// The form for the number of players, and for the person or bot in each seat.

import { t } from "./app.js";
import { fill, h, labelled, options } from "./dom.js";

export function seatChooser(offer, withPeople) {
  const [fewest, most] = offer.players, list = h("div.seats"), selects = [];
  const counts = Array.from({ length: most - fewest + 1 }, (_, at) => [fewest + at, fewest + at]);
  const count = h("select", { onchange: draw }, options(counts));
  const called = (bot) => (["human", "random", "quick", "search"].includes(bot.id) ? t(`seat-${bot.id}`) : t("strategy", { name: bot.name || bot.id }));
  const kinds = [...(withPeople ? [{ id: "human" }] : []), ...offer.bots].map((bot) => [bot.id, called(bot)]);

  function draw() {
    for (let seat = selects.length; seat < count.value; seat++) {
      selects.push(h("select", { value: withPeople && seat === Number(offer.referee && most > 1) ? "human" : "quick" }, options(kinds)));
    }
    fill(list, selects.slice(0, count.value).map((one, seat) => labelled(offer.referee && !seat ? t("referee") : `P${seat + 1}`, one)));
  }

  draw();
  return { element: h("div", {}, labelled(t("players"), count), list), seats: () => selects.slice(0, count.value).map((one) => one.value) };
}
