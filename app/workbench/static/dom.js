// Making elements and handling their events. Text enters the page only as text nodes, never as markup.

import { t } from "./app.js";

// Makes an element, as in h("p.soft", { title }, "text"). Children may be nested in arrays, and false or empty ones are left out.
export function h(tag, properties = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  const made = document.createElement(name);
  if (classes.length) made.className = classes.join(" ");
  made.append(...children.flat(Infinity).filter((child) => child || child === 0));
  for (const [key, value] of Object.entries(properties)) {
    if (key.includes("-") || key === "role" || key === "list") made.setAttribute(key, value);
    else made[key] = value;
  }
  return made;
}

// Replaces an element's children.
export function fill(parent, ...children) {
  parent.replaceChildren(...children.flat(Infinity).filter(Boolean));
}

export const button = (key, onclick, more = {}) =>
  h(`button${more.main ? ".main" : ""}`, { type: "button", onclick: guarded(onclick), ...more }, t(key));

export const labelled = (text, input) => h("label.field", {}, h("span", {}, text), input);

export const options = (pairs) => pairs.map(([value, text]) => h("option", { value }, text));

export function toast(text, isError = false) {
  document.querySelector(".toast")?.remove();
  const shown = h(`div.toast${isError ? ".error" : ""}`, { role: "alert", onclick: () => shown.remove() }, text);
  document.body.append(shown);
  setTimeout(() => shown.remove(), isError ? 12000 : 2500);
}

// The element in which to edit a value. An <input> would drop its line breaks.
export const tagFor = (value) => (/[\r\n]/.test(value) ? "textarea" : "input");

// Wraps `work` so that any error it throws is shown to the user.
export function guarded(work) {
  return async (...given) => {
    try {
      return await work(...given);
    } catch (error) {
      toast(error.message, true);
    }
  };
}

// Wraps `work` so that it runs once calls have paused, and never twice at once.
// It is given `isLatest`, which turns false as soon as there has been a newer call.
export function afterPause(milliseconds, work) {
  let timer, asked = 0, running = Promise.resolve();
  return (wait = milliseconds) => {
    clearTimeout(timer);
    const own = ++asked;
    const isLatest = () => own === asked;
    timer = setTimeout(() => {
      running = running.then(() => isLatest() && guarded(work)(isLatest));
    }, wait);
  };
}

// For Ctrl, or Cmd on a Mac, with this key: runs `work` in place of what the browser would do.
export const shortcut = (key, work) => guarded((event) => {
  if (!(event.ctrlKey || event.metaKey) || event.key !== key) return;
  event.preventDefault();
  return work();
});

export const faultLine = (fault, more = {}) =>
  h(`div.fault.${fault.severity}`, more, h("b", {}, fault.message), " ", fault.hint);
