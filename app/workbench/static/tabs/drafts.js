// The tab that freezes, compares and restores drafts.

import { app, t } from "../app.js";
import { button, fill, h, labelled, toast } from "../dom.js";
import { call } from "../requests.js";

export function draftsView() {
  const name = h("input"), note = h("input"), list = h("div");

  async function freeze() {
    await call("drafts/freeze", { name: name.value, note: note.value });
    name.value = note.value = "";
    await update();
  }

  function row(draft) {
    const told = h("pre.told", { hidden: true });
    const compare = async () => Object.assign(told, { textContent: (await call("drafts/differences", { name: draft.name })).text, hidden: false });
    async function restore() {
      if (!confirm(t("really-restore", draft))) return;
      await call("drafts/restore", { name: draft.name });
      toast(t("restored", draft));
      await update();
    }
    return h("article", {}, h("div.bar", {}, h("b", {}, draft.name), h("span.soft.grow", {}, `${draft.date}　${draft.note}`),
      button("differences", compare), !app.game.locked && button("restore", restore)), told);
  }

  async function update() {
    const { drafts } = await call("drafts");
    fill(list, drafts.length ? drafts.map(row) : h("p.soft", {}, t("no-drafts")));
  }

  const form = !app.game.locked && h("div.bar.ends", {}, labelled(t("draft-name"), name), labelled(t("draft-note"), note), button("freeze", freeze, { main: true }));
  return { element: h("section.drafts", {}, h("div.sheet", {}, h("p", {}, t("about-drafts")), form, list)), update };
}
