// Puts an ability together from the game's own menus: when, if, and what to do. The server writes its source.

import { t } from "./app.js";
import { button, fill, guarded, h, options } from "./dom.js";
import { call } from "./requests.js";

const NUMBER = "{n}", ALWAYS = "always";

function menu(key, entries, blank, onchange = () => {}) {
  const groups = Map.groupBy(entries, (entry) => entry.group);
  const named = (own) => options(own.map((entry) => [entry.code, entry.name.replaceAll(NUMBER, "◯")]));
  const number = h("input", { type: "number", min: 0, max: 999, value: 1, "aria-label": t("number-of", { name: t(key) }) });
  const select = h("select", { "aria-label": t(key) }, blank && options([["", t(blank)]]),
    [...groups].map(([group, own]) => h("optgroup", { label: t(`menu-${group}`) }, named(own))));
  const changed = () => (number.hidden = !select.value.includes(NUMBER));
  select.onchange = () => {
    changed();
    onchange();
  };
  changed();
  return {
    element: h("div.menu", {}, h("span", {}, t(key)), select, number),
    code: () => select.value,
    choice: () => [select.value, Math.min(Math.max(0, Math.trunc(number.value)) || 0, Number.MAX_SAFE_INTEGER)],
  };
}

// `typed` gives the effect so far, and `onAdd` takes it with the new ability.
export function effectBuilder(typed, onAdd) {
  const element = h("div.builder");
  const shut = () => fill(element, button("build", open));

  async function open() {
    const menus = await call("menus"), steps = [], list = h("div");
    const always = menus.always.length ? [{ group: "values", code: ALWAYS, name: t("always") }] : [];
    const when = menu("when", [...menus.when, ...always], "", arrange);
    const limit = menu("limit", ["turn", "round", "game"].map((code) => ({ group: "limit", code, name: t(`once-${code}`) })), "no-limit");
    const condition = menu("if", menus.if, "no-condition"), cost = menu("cost", menus.cost, "no-cost");
    const isMoment = () => menus.when.some((one) => one.code === when.code() && one.group === "moments");
    let wasAlways = null;

    function addStep() {
      steps.push(menu("do", wasAlways ? menus.always : menus.do));
      list.append(steps.at(-1).element);
    }

    function arrange() {
      const isAlways = when.code() === ALWAYS;
      limit.element.hidden = isAlways || isMoment();
      cost.element.hidden = isAlways;
      if (isAlways === wasAlways) return;
      wasAlways = isAlways;
      steps.length = 0;
      fill(list);
      addStep();
    }

    async function add() {
      const chosen = { when: when.choice(), limit: limit.code(), if: condition.choice(), cost: cost.choice() };
      const effect = typed(), made = await call("menus/source", { ...chosen, effect, steps: steps.map((one) => one.choice()) });
      if (typed() !== effect || (made.loses_words && !confirm(t("loses-words")))) return;
      onAdd(made.effect);
      shut();
    }

    arrange();
    fill(element, h("div.menus", {}, when.element, limit.element, condition.element, cost.element, list,
      h("div.bar", {}, button("add-ability", guarded(add), { main: true }), button("add-step", addStep), button("cancel", shut))));
  }

  shut();
  return element;
}
