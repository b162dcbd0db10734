// A combatant's whole sheet, and how they are played.
import { button, h } from "../dom.js";
import { checkbox, field, number, valuesOf } from "../forms/controls.js";
import { attempts, form, layOut, openDialog } from "../forms/form.js";
import { title, words } from "../words.js";
import { isTrack } from "./tracks.js";

/** What the card or another part of the sheet shows, or what is for programs. Any other field is a system's own. */
const shownElsewhere = new Set([
  "id", "name", "side", "player", "hidden", "external_id", "character", "metadata", "detail", "traits", "custom_traits", "pools", "overrides",
  "weapons", "armor", "control", "resources", "resource_max", "conditions", "status", "initiative", "derived",
]);

/**
 * @param {import("./fight.js").Fight} fight
 * @param {Wire.FullCombatant} c
 */
export function openSheet(fight, c) {
  const weapons = c.weapons.map((w) => [w.name, [w.ready ? "in hand" : w.dropped ? "dropped" : "carried", w.ammo !== null && `${w.ammo} loaded`].filter(Boolean)]);
  openDialog(c.name, (close, closed) => [
    figures("Now", Object.entries(c).filter(([name, value]) => !shownElsewhere.has(name) && !isTrack(value))),
    figures("Traits", Object.entries({ ...c.traits, ...c.custom_traits })),
    figures("Pools", Object.entries(c.pools)),
    figures("Derived", Object.entries(c.derived)),
    figures("Gear", c.armor ? [...weapons, [c.armor.name, "worn"]] : weapons),
    fight.controls(c.id) && settings(fight, c, fight.writer(closed), close),
  ]);
}

/**
 * @param {string} heading
 * @param {unknown[][]} entries
 */
function figures(heading, entries) {
  const rows = entries.flatMap(([name, value]) => (inWords(value) ? h("div", {}, h("dt", {}, title(String(name))), h("dd", {}, inWords(value))) : []));
  return rows.length > 0 && [h("h3", {}, heading), h("dl", { class: "figures" }, rows)];
}

/**
 * @param {unknown} value
 * @returns {string}
 */
function inWords(value) {
  if (value === null || value === false) return "";
  if (Array.isArray(value)) return value.map(inWords).join(", ");
  if (typeof value !== "object") return value === true ? "yes" : words(String(value));
  return Object.entries(value).flatMap(([name, part]) => (inWords(part) ? `${words(name)} ${inWords(part)}` : [])).join(", ");
}

/**
 * @param {import("./fight.js").Fight} fight
 * @param {Wire.FullCombatant} c
 * @param {import("../writer.js").Writer} writer
 * @param {() => void} close
 */
function settings(fight, c, writer, close) {
  const params = { ...fight.params, cid: c.id };
  const path = "/v1/encounters/{id}/combatants/{cid}";
  const asks = fight.system.choices.map(({ name, description }) => ({
    name, ...checkbox(`Ask about ${words(name)}`, c.control.ask.includes("*") || c.control.ask.includes(name), description),
  }));
  const manual = checkbox("Roll real dice", c.control.dice === "manual", "Each roll waits for someone to type in what they show.");
  const hidden = checkbox("Hide from the players", c.hidden);
  const player = checkbox("A player’s character", c.player, "The players see this sheet, and it can have a link.");
  const resources = Object.entries(fight.isStoryteller ? c.resources : {}).map(([name, held]) =>
    field({ name, label: `Set ${words(name)}`, description: `Now ${held}.` }, number({ min: 0, max: c.resource_max[name], whole: true, required: false })));
  const removal = attempts();
  const remove = button("Remove from the fight", () => removal.run(() => writer.write("delete", path, { params }).then(close)), { class: "danger" });

  async function onSubmit() {
    const ask = asks.filter((box) => box.value()).map((box) => box.name);
    // Only what was changed here is sent, since play goes on while the sheet is open.
    /** @param {ReturnType<typeof checkbox>} box */
    const changed = ({ input }) => input.checked !== input.defaultChecked;
    const control = { ...(asks.some(changed) && { ask }), ...(changed(manual) && { dice: manual.value() ? "manual" : "server" }) };
    const body = {
      ...(Object.keys(control).length > 0 && { control }),
      ...(changed(hidden) && { hidden: hidden.value() }),
      ...(changed(player) && { player: player.value() }),
      ...(resources.some((f) => f.value() !== undefined) && { resources: valuesOf(resources) }),
    };
    if (Object.keys(body).length > 0) await writer.write("patch", path, { params, body });
    close();
  }
  return form({ submit: "Save", onSubmit, beside: fight.isStoryteller && [removal.alert, remove] },
    h("h3", {}, "At the table"),
    h("div", {}, asks.map((box) => box.element), fight.isStoryteller && [manual.element, hidden.element, player.element]),
    layOut(resources, []));
}
