// The tab that shows the rulebook and makes the PDFs.

import { app, t } from "../app.js";
import { fill, guarded, h, labelled, options } from "../dom.js";
import { address, download } from "../requests.js";

export function rulebookView() {
  const paper = h("select", {}, options([["a4", "A4"], ["letter", "Letter"]]));
  const backs = h("select", {}, options(["none", "long", "short", "fold"].map((one) => [one, t(`backs-${one}`)])));
  const ink = h("input", { type: "checkbox" }), frames = h("div.frames"), busy = h("p.soft");
  let revision = -1;

  const pdf = (name) => h("button", {
    onclick: guarded(async ({ currentTarget: pressed }) => {
      pressed.disabled = true;
      const url = address(`print/${name}`, { paper: paper.value, backs: backs.value, ink: ink.checked ? "1" : "" });
      await download(url, name).finally(() => (pressed.disabled = false));
    }),
  }, t(`pdf-${name.split(".")[0]}`));

  return {
    element: h("section.book", {}, h("div.side", {}, h("h3", {}, t("download")), app.game.pdfs.map(pdf), labelled(t("paper"), paper),
      labelled(t("backs"), backs), h("label", {}, ink, " ", t("save-ink")), busy), frames),
    // The new rulebook loads in a hidden frame, and then replaces the old one at the same scroll position.
    update() {
      if (revision === app.game.revision || !app.game.settled) return;
      revision = app.game.revision;
      const own = revision, frame = h("iframe.loading", { title: t("view-book"), src: address("rulebook.html", { revision }) });
      busy.textContent = t("setting-type");
      frame.onload = () => {
        frame.onload = null;
        if (own !== revision) return frame.remove();
        const old = frames.querySelector("iframe:not(.loading)");
        frame.contentWindow.scrollTo({ top: old?.contentWindow.scrollY ?? 0, behavior: "instant" });
        old?.remove();
        frame.className = "";
        fill(busy);
      };
      frames.append(frame);
    },
  };
}
