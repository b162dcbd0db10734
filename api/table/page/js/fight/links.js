// Links that open this fight for one viewer, each with a token of its own.
import { basePath } from "../api.js";
import { button, fill, h } from "../dom.js";
import { attempts, openDialog } from "../forms/form.js";
import { title } from "../words.js";

/** @typedef {{name: string, role: string, combatants?: string[]}} Seat */

/** @param {import("./fight.js").Fight} fight */
export function openLinks(fight) {
  const { client, params } = fight;
  const { alert, run } = attempts();
  const standing = h("div");
  const players = fight.encounter.combatants.filter((c) => c.detail === "full" && c.player);
  /** @type {Seat[]} */
  const seats = [
    ...players.map((c) => ({ name: c.name, role: "player", combatants: [c.id] })),
    { name: "Spectators", role: "spectator" },
    { name: "A co-Storyteller", role: "storyteller" },
  ];
  /** @type {Map<string, () => void>} What takes a revoked link off the screen, by its token's id. */
  const withdraw = new Map();

  /** @param {Seat} seat */
  function seatRow(seat) {
    const slot = h("div", { class: "row" });
    const offer = () => fill(slot, button("Make a link", () => run(make), { "aria-label": `Make a link for ${seat.name}` }));
    async function make() {
      const { id, token } = await client.once("/v1/encounters/{id}/tokens", { params, body: seat });
      const link = h("input", { type: "text", readonly: true, value: `${location.origin}${basePath}/table#token=${token}`, "aria-label": `Link for ${seat.name}` });
      const copy = button("Copy", async () => (copy.textContent = (await copied(link)) ? "Copied" : "Copy it by hand"));
      withdraw.set(id, offer);
      fill(slot, link, copy);
      copy.focus();
      await list();
    }
    offer();
    return h("li", {}, h("b", {}, seat.name), slot);
  }

  /** @param {Wire.Token} token */
  function tokenRow({ id, name, role, combatants, created_at: made }) {
    const label = name || combatants.map((c) => fight.nameOf(c)).join(", ") || title(role);
    async function revoke() {
      await fight.writer().write("delete", "/v1/encounters/{id}/tokens/{tid}", { params: { ...params, tid: id } });
      withdraw.get(id)?.();
      await list();
    }
    return h("li", {}, h("span", {}, label, h("small", {}, `${title(role)} · ${new Date(made).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })}`)),
      button("Revoke", () => run(revoke), { class: "small danger", "aria-label": `Revoke the link for ${label}` }));
  }

  async function list() {
    const tokens = await fight.tokens();
    fill(standing, tokens.length > 0 && [h("h3", {}, "Links in use"), h("ul", { class: "lines" }, tokens.map(tokenRow))]);
  }

  openDialog("Player links", () => [
    h("p", { class: "muted" }, "Whoever has a link takes that seat. Each is shown only once."),
    ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname) &&
      h("p", { class: "warning" }, "These links work only on this computer. For phones, start the server with AFFRAY_ADDR=0.0.0.0:8080 and open this page by the computer’s network address."),
    players.length === 0 && h("p", {}, "Nobody here is a player’s character. Open a combatant’s sheet to make them one."),
    h("ul", { class: "lines seats" }, seats.map(seatRow)), alert, standing,
  ]);
  run(list);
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
