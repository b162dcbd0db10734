// Asks for the API key, and keeps it for this tab, or for this browser if asked to.
import { Client, basePath } from "../api.js";
import { h } from "../dom.js";
import { checkbox, field } from "../forms/controls.js";
import { form } from "../forms/form.js";
import { masthead } from "../masthead.js";

// Servers under different prefixes of one host share its storage, and must not be sent each other's keys.
const slot = `affray.key${basePath}`;

/** The key, where a browser's settings forbid storage. */
let held = "";

export function savedKey() {
  try {
    return sessionStorage.getItem(slot) ?? localStorage.getItem(slot);
  } catch {
    return held;
  }
}

export function forgetKey() {
  held = "";
  try {
    sessionStorage.removeItem(slot);
    localStorage.removeItem(slot);
  } catch {
    // Then nothing was stored.
  }
}

/**
 * @param {() => unknown} then
 * @param {string} [reason] Why it is asked for again.
 */
export function signInScreen(then, reason) {
  const input = h("input", { type: "password", required: true, autofocus: true, autocomplete: "current-password" });
  const key = field({ name: "key", label: "API key", description: "The server prints one the first time that it starts." }, { element: input, value: () => input.value });
  const remember = checkbox("Remember it on this device", false);

  async function onSubmit() {
    const secret = input.value.trim();
    const me = await new Client(secret).get("/v1/me");
    if (me.account === null) {
      location.hash = `token=${encodeURIComponent(secret)}`;
      return;
    }
    try {
      (remember.value() ? localStorage : sessionStorage).setItem(slot, secret);
    } catch {
      held = secret;
    }
    then();
  }
  return [masthead(), h("main", { class: "alone" },
    h("h1", {}, "Take the Storyteller’s seat"),
    h("p", { class: "muted" }, "Affray referees World of Darkness fights. Players need no key: they open the link that you send them."),
    reason && h("p", { class: "warning", role: "alert" }, reason),
    form({ submit: "Sign in", onSubmit, beside: remember.element }, key.element))];
}
