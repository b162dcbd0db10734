// What the account's screens have in common: the bar that leads between them, and the game that they are about.
import { basePath, everyPage } from "../api.js";
import { button, h } from "../dom.js";
import { field, menu } from "../forms/controls.js";
import { masthead } from "../masthead.js";

/** @typedef {import("../api.js").Client} Client */
/** @typedef {{client: Client, system: Wire.System, systems: {id: string, name: string}[], picker: HTMLElement}} Shelf What a screen is drawn from. */

const screens = { fights: "Fights", roster: "Roster", rules: "House rules" };
const slot = `affray.system${basePath}`;

/**
 * The game that was picked last. A table plays one for months, so the browser remembers it where it may.
 * @param {string | null} picked
 */
function remembered(picked) {
  try {
    if (picked) localStorage.setItem(slot, picked);
    return localStorage.getItem(slot);
  } catch {
    return picked;
  }
}

/**
 * @param {Client} client
 * @param {Wire.Me} me
 * @param {URLSearchParams} fragment
 * @param {Record<keyof typeof screens, (shelf: Shelf) => Promise<Child>>} draw
 * @param {() => void} signOut
 */
export async function accountScreen(client, me, fragment, draw, signOut) {
  const names = /** @type {(keyof typeof screens)[]} */ (Object.keys(screens));
  const screen = names.find((name) => fragment.has(name)) ?? "fights";
  const systems = await everyPage((cursor) => client.get("/v1/systems", { params: { cursor, brief: "true" } }));
  const wanted = remembered(fragment.get(screen));
  const at = Math.max(0, systems.findIndex(({ id }) => id === wanted));
  const system = await client.get("/v1/systems/{system}", { params: { system: systems[at].id } });
  const game = menu(systems.map(({ id, name }) => ({ value: id, label: name })), at);
  game.element.dataset.key = "game";
  game.element.addEventListener("change", () => (location.hash = `${screen}=${game.value()}`));
  document.title = `${screens[screen]} · Affray`;
  return [
    masthead(
      h("div", { class: "titles" }, h("h1", {}, screens[screen]), h("p", {}, `Account: ${me.account}`)),
      h("nav", { "aria-label": "Account" },
        names.map((name) => h("a", { href: `#${name}=${system.id}`, "aria-current": name === screen && "page" }, screens[name])),
        h("a", { href: `${basePath}/docs` }, "API"), button("Sign out", signOut))),
    h("main", { class: `lobby ${screen}-screen`, "data-system": system.id }, await draw[screen]({ client, system, systems, picker: field({ name: "game" }, game).element })),
  ];
}
