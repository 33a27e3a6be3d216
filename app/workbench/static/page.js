// What every view uses. Text only ever enters the page as text nodes, never as markup.

export const app = { language: "", labels: {}, game: null, go: null, announce: null };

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

export function fill(parent, ...children) {
  parent.replaceChildren(...children.flat(Infinity).filter(Boolean));
}

export function t(key, facts = {}) {
  return (app.labels[key] ?? key).replace(/\{(\w+)\}/g, (slot, name) => facts[name] ?? slot);
}

export const button = (key, onclick, more = {}) =>
  h(`button${more.main ? ".main" : ""}`, { type: "button", onclick: guarded(onclick), ...more }, t(key));

export const labelled = (text, input) => h("label.field", {}, h("span", {}, text), input);

export const options = (pairs) => pairs.map(([value, text]) => h("option", { value }, text));

// Every address is relative to the page's, which holds the secret.
export const address = (path, more = {}) => `${path}?${new URLSearchParams({ lang: app.language, ...more })}`;

export const picture = (key) => `picture/${key}.png`;

// Hiragana, katakana and either width all find one another.
export const folded = (text) =>
  text.normalize("NFKC").toLowerCase().replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60));

export async function fetched(url, request) {
  const response = await fetch(url, request).catch(() => Promise.reject(new Error(t("offline"))));
  if (response.ok) return response;
  const told = await response.json().catch(() => ({ error: t(response.status === 403 ? "earlier-run" : "bad-request") }));
  throw Object.assign(new Error(told.error), { status: response.status });
}

export async function call(name, values = {}) {
  return (await fetched(address(`call/${name}`), { method: "POST", body: JSON.stringify(values) })).json();
}

export function toast(text, isError = false) {
  document.querySelector(".toast")?.remove();
  const shown = h(`div.toast${isError ? ".error" : ""}`, { role: "alert", onclick: () => shown.remove() }, text);
  document.body.append(shown);
  setTimeout(() => shown.remove(), isError ? 12000 : 2500);
}

// Of a call that writes a file. A change of its encoding stays on the page until it is closed.
export async function saveBy(name, values) {
  const saved = await call(name, values);
  if (saved.announcement) app.announce(saved.announcement);
  toast(t("saved"));
  return saved;
}

// An <input> drops the line breaks of its value.
export const tagFor = (value) => (/[\r\n]/.test(value) ? "textarea" : "input");

// Whatever goes wrong is said.
export function guarded(work) {
  return async (...given) => {
    try {
      return await work(...given);
    } catch (error) {
      toast(error.message, true);
    }
  };
}

// Runs once typing pauses, and never twice at once. `work` can ask whether it has been overtaken.
export function afterPause(milliseconds, work) {
  let timer, asked = 0, running = Promise.resolve();
  return (wait = milliseconds) => {
    clearTimeout(timer);
    const own = ++asked;
    const isLatest = () => own === asked;
    timer = setTimeout(() => (running = running.then(() => isLatest() && guarded(work)(isLatest))), wait);
  };
}

export async function download(url, name) {
  const href = URL.createObjectURL(await (await fetched(url)).blob());
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

export const faultLine = (fault, more = {}) =>
  h(`div.fault.${fault.severity}`, more, h("b", {}, fault.message), " ", fault.hint);
