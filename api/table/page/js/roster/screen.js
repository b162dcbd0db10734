// The roster of one game: the characters who are kept from fight to fight.
import { button, fill, h, panel } from "../dom.js";
import { field } from "../forms/controls.js";
import { attempts } from "../forms/form.js";
import { messageOf } from "../forms/faults.js";
import { characterIssuer, openLinks } from "../links.js";
import { vitals } from "../sheet/view.js";
import { sideOf, title } from "../words.js";
import { openCharacter, openRest } from "./characters.js";
import { openImport } from "./import.js";

/** @param {import("../lobby/frame.js").Shelf} shelf */
export async function rosterScreen({ client, system, picker }) {
  const { alert, run } = attempts();
  const search = h("input", { type: "search", maxlength: 200, oninput: () => read() });
  const list = h("div");
  const more = button("Show more", () => read(cursor));
  const rest = button("Rest", () => openRest(client, shown.filter((c) => c.status !== "dead"), read));
  /** @type {Wire.Character[]} */
  let shown = [];
  /** @type {string | null} */
  let cursor = null;
  let reading = new AbortController();

  /** @param {string | null} [from] The cursor of a further page. */
  async function read(from = null) {
    reading.abort();
    const { signal } = (reading = new AbortController());
    const q = search.value.trim() || null;
    try {
      const page = await client.get("/v1/characters", { params: { system: system.id, q, cursor: from }, signal });
      [shown, cursor] = [[...(from ? shown : []), ...page.items], page.next];
      more.hidden = cursor === null;
      rest.hidden = shown.length === 0;
      const none = q ? "Nobody has such a name." : "Nobody is here yet. Import characters, make one, or save a fight’s cast.";
      fill(list, shown.length > 0 ? h("ul", { class: "cards" }, shown.map(card)) : h("p", { class: "muted" }, none));
    } catch (error) {
      if (!signal.aborted) fill(alert, messageOf(error));
    }
  }

  /** @param {Wire.Character} c */
  function card(c) {
    // The list may be older than a fight's save, so the sheet is read afresh.
    const open = () => run(async () => openCharacter(client, system, await client.get("/v1/characters/{character}", { params: { character: c.id } }), read));
    const link = () => openLinks(`${c.name}’s link`, [{ name: c.name, issuer: characterIssuer(client, String(c.id)) }],
      `It opens each fight in which they are a player’s character, and their sheet between fights.${c.player ? "" : " Their sheet does not yet say that they are one."}`);
    const tags = [c.player && "Player", title(c.kind), c.count > 1 && `× ${c.count}`, c.status !== "active" && title(c.status), ...c.conditions.map(({ name }) => title(name)), ...c.tags ?? []];
    return h("li", { class: "card tint-0" },
      h("div", { class: "who" },
        h("h3", { title: c.name }, button(c.name, open, { class: "link", "data-key": `sheet:${c.id}`, "aria-haspopup": "dialog" })),
        h("span", { class: "side" }, sideOf(c)),
        button("Link", link, { class: "small", "aria-label": `Link for ${c.name}`, "data-key": `link:${c.id}` })),
      h("dl", { class: "vitals" }, vitals(system, c)),
      h("ul", { class: "tags" }, tags.map((tag) => tag && h("li", { class: "tag" }, tag))));
  }

  await read();
  return panel("roster", "Characters",
    h("div", { class: "toolbar" }, picker, field({ name: "search" }, { element: search, value: () => search.value }).element,
      h("div", { class: "buttons" }, button("Import characters", () => openImport(client, system, () => read())), button("New character", () => run(() => openCharacter(client, system, null, read))), rest)),
    alert, list, more);
}
