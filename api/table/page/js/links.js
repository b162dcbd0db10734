// Links that seat one viewer, each with a token of its own and a QR code.
import * as leanQr from "../lib/lean-qr.js";
import { basePath, everyPage } from "./api.js";
import { button, fill, h } from "./dom.js";
import { confirmDeletion, openDialog } from "./forms/dialog.js";
import { attempts } from "./forms/form.js";
import { title } from "./words.js";
import { Writer } from "./writer.js";

/** @typedef {import("./api.js").Client} Client */

/** The library is minified, so what the type checker would make of it is wrong. */
const generate = /** @type {(text: string) => {toCanvas(canvas: HTMLCanvasElement, colors: {on: number[], off: number[]}): void}} */ (/** @type {unknown} */ (leanQr.generate));

/**
 * @typedef {object} Issuer An encounter or a character, with the tokens that it has given out.
 * @property {string} reach What its links open, for people.
 * @property {() => Promise<Wire.Token[]>} list
 * @property {(body: object) => Promise<Wire.Token>} make
 * @property {(tid: string) => Promise<unknown>} revoke
 */

/** @typedef {{name: string, issuer: Issuer, body?: object}} Seat */

/**
 * @param {Client} client
 * @param {string} id
 * @returns {Issuer}
 */
export const fightIssuer = (client, id) => ({
  reach: "This fight only",
  list: () => everyPage((cursor) => client.get("/v1/encounters/{id}/tokens", { params: { id, cursor } })),
  make: (body) => client.once("/v1/encounters/{id}/tokens", { params: { id }, body }),
  revoke: (tid) => new Writer(client).write("delete", "/v1/encounters/{id}/tokens/{tid}", { params: { id, tid } }),
});

/**
 * @param {Client} client
 * @param {string} character
 * @returns {Issuer}
 */
export const characterIssuer = (client, character) => ({
  reach: "The whole chronicle",
  list: () => everyPage((cursor) => client.get("/v1/characters/{character}/tokens", { params: { character, cursor } })),
  make: (body) => client.once("/v1/characters/{character}/tokens", { params: { character }, body }),
  revoke: (tid) => new Writer(client).write("delete", "/v1/characters/{character}/tokens/{tid}", { params: { character, tid } }),
});

/**
 * @param {string} heading
 * @param {Seat[]} seats
 * @param {Child} advice
 * @param {(token: Wire.Token) => string} [holderOf] Names a token that was made with no name.
 */
export function openLinks(heading, seats, advice, holderOf) {
  const { alert, run } = attempts();
  const standing = h("div");
  /** @type {Map<string, () => void>} What takes a revoked link off the screen, by its token's id. */
  const withdraw = new Map();

  /** @param {Seat} seat */
  function seatRow({ name, issuer, body }) {
    const slot = h("div", { class: "seat" });
    const offer = () => fill(slot, button("Make a link", () => run(make), { "aria-label": `Make a link for ${name}` }));
    async function make() {
      const { id, token } = await issuer.make({ name, ...body });
      const url = `${location.origin}${basePath}/table#token=${token}`;
      const link = h("input", { type: "text", readonly: true, value: url, "aria-label": `Link for ${name}` });
      const copy = button("Copy", async () => (copy.textContent = (await copied(link)) ? "Copied" : "Copy it by hand"));
      withdraw.set(id, offer);
      fill(slot, h("div", { class: "row" }, link, copy), qrCode(url, name));
      copy.focus();
      await list();
    }
    offer();
    return h("li", {}, h("span", {}, h("b", {}, name), h("small", {}, issuer.reach)), slot);
  }

  /**
   * @param {Issuer} issuer
   * @param {Wire.Token} token
   */
  function tokenRow(issuer, token) {
    const label = token.name || holderOf?.(token) || title(token.role);
    async function revoke() {
      await issuer.revoke(token.id);
      withdraw.get(token.id)?.();
      await list();
    }
    const made = new Date(token.created_at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    return h("li", {}, h("span", {}, label, h("small", {}, `${title(token.role)} · ${issuer.reach} · ${made}`)),
      button("Revoke", () => confirmDeletion(`the link for ${label}`, "It stops working at once, even where it is open.", revoke, "Revoke"), { class: "small danger", "aria-label": `Revoke the link for ${label}` }));
  }

  async function list() {
    const issuers = [...new Set(seats.map((seat) => seat.issuer))];
    const rows = (await Promise.all(issuers.map(async (issuer) => (await issuer.list()).map((token) => tokenRow(issuer, token))))).flat();
    fill(standing, rows.length > 0 && [h("h3", {}, "Links in use"), h("ul", { class: "lines" }, rows)]);
  }

  openDialog(heading, () => [
    h("p", { class: "muted" }, "Whoever has a link takes that seat. Each is shown only once."),
    ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname) &&
      h("p", { class: "warning" }, "These links work only on this computer. For phones, start the server with AFFRAY_ADDR=0.0.0.0:8080 and open this page by the computer’s network address."),
    advice && h("p", {}, advice),
    h("ul", { class: "lines seats" }, seats.map(seatRow)), alert, standing,
  ]);
  run(list);
}

/**
 * Black on white in either theme, since not every camera reads a code that is inverted.
 * @param {string} url
 * @param {string} name
 */
function qrCode(url, name) {
  const canvas = h("canvas", { class: "qr", role: "img", "aria-label": `QR code of the link for ${name}` });
  generate(url).toCanvas(canvas, { on: [0, 0, 0, 255], off: [255, 255, 255, 255] });
  return canvas;
}

/**
 * Plain HTTP has no clipboard API, but the old command still works there.
 * @param {HTMLInputElement} input
 */
async function copied(input) {
  input.select();
  try {
    await navigator.clipboard.writeText(input.value);
    return true;
  } catch {
    return document.execCommand("copy");
  }
}
