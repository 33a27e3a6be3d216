// Requests to the workbench's server. Every address is relative to the page's, which holds the secret.

import { app, t } from "./app.js";
import { h, toast } from "./dom.js";

export const address = (path, more = {}) => `${path}?${new URLSearchParams({ lang: app.language, ...more })}`;

export const picture = (key) => `picture/${key}.png`;

// Like `fetch`, but any failure is thrown as an error whose message can be shown to the user.
export async function fetched(url, request) {
  const response = await fetch(url, request).catch(() => Promise.reject(new Error(t("offline"))));
  if (response.ok) return response;
  const body = await response.json().catch(() => ({ error: t(response.status === 403 ? "earlier-run" : "bad-request") }));
  throw Object.assign(new Error(body.error), { status: response.status });
}

export async function call(name, values = {}) {
  return (await fetched(address(`call/${name}`), { method: "POST", body: JSON.stringify(values) })).json();
}

// Makes a call that writes a file, and says that it is saved. If the file's encoding had to change, it says that too.
export async function saveBy(name, values) {
  const saved = await call(name, values);
  if (saved.announcement) app.announce(saved.announcement);
  toast(t("saved"));
  return saved;
}

export async function download(url, name) {
  const href = URL.createObjectURL(await (await fetched(url)).blob());
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}
