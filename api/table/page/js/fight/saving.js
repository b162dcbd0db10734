// The dialog that saves a fight's cast to the roster, on its own or as the fight ends.
import { Problem } from "../api.js";
import { h } from "../dom.js";
import { checkbox } from "../forms/controls.js";
import { openDialog } from "../forms/dialog.js";
import { form } from "../forms/form.js";
import { tracksOf, wounds } from "../sheet/tracks.js";
import { words } from "../words.js";

/** @typedef {import("./fight.js").Fight} Fight */

/**
 * @param {Fight} fight
 * @param {boolean} ending
 */
export async function openSaving(fight, ending) {
  const linked = fight.sheets.filter((c) => c.character);
  const kept = await Promise.all(linked.map((c) => characterOf(fight, c)));
  const losses = linked.flatMap((c, i) => {
    const lost = savedAsIs(fight, c) ? [] : unsaved(fight.system, c, kept[i]);
    return lost.length > 0 ? h("li", {}, h("b", {}, c.name), `: ${lost.join("; ")}`) : [];
  });
  // A cast that is saved before the fight was built to be kept. Later, most NPCs are not.
  const preparing = fight.encounter.status === "setup";
  // Sheets are written only with an API key.
  const sheets = !fight.hasAccount ? [] : [
    ...linked.filter((c, i) => kept[i] && !savedAsIs(fight, c, true) && sheetOf(c) !== sheetOf(kept[i])).map((c) => ({ id: c.id, ...checkbox(`Keep the changes to ${c.name}’s sheet`, true) })),
    ...fight.sheets.filter((c) => !c.character).map((c) => ({ id: c.id, ...checkbox(`Add ${c.name} to the roster`, c.player || preparing, unsaved(fight.system, c).join("; ")) })),
  ];
  const overwrite = checkbox("Replace what has changed in the roster", false);
  overwrite.element.hidden = true;

  openDialog(ending ? "End the fight" : "Save to the roster", (close, closed) => {
    const writer = fight.writer(closed);
    async function save() {
      const targets = sheets.filter((box) => box.value()).map((box) => box.id);
      const how = { overwrite: overwrite.value() || undefined };
      if (targets.length > 0) await fight.act({ type: "save", sheets: true, targets, ...how }, { writer });
      // A save leaves the roster its own side and player, and without them next week's fight would not open to the player's link.
      for (const [i, { id, side, player, character }] of linked.entries()) {
        const seated = kept[i]?.side === side && kept[i].player === player;
        if (targets.includes(id) && !seated) await writer.write("patch", "/v1/characters/{character}", { params: { character }, body: { side, player } });
      }
      if (ending) await fight.act({ type: "end", ...(linked.length > 0 && { save: true, ...how }) }, { writer });
      else if (linked.some((c) => !targets.includes(c.id))) await fight.act({ type: "save", ...how }, { writer });
    }
    /** @param {boolean} without */
    async function onSubmit(without) {
      try {
        await (without ? fight.act({ type: "end" }, { writer }) : save());
      } catch (error) {
        if (!Problem.is(error, "character_changed")) throw error;
        overwrite.element.hidden = false;
        throw new Error("Someone’s sheet or wounds have changed in the roster since they joined this fight. To save all the same, tick the box to replace that.", { cause: error });
      }
      close();
    }
    return form({ submit: ending ? "Save and end" : "Save", second: ending && "End without saving", onSubmit },
      losses.length > 0
        ? [h("p", {}, "Unless you save, the next fight starts without these:"), h("ul", { class: "losses" }, losses)]
        : linked.length > 0 && h("p", {}, "Those who came from the roster have no wounds or resources that are not saved."),
      sheets.length > 0 && [h("p", {}, "These sheets are only in this fight:"), h("div", {}, sheets.map((box) => box.element))],
      overwrite.element,
      ending && h("p", { class: "muted" }, "You can still save after the end."));
  });
}

/**
 * The roster's copy of a combatant, if this viewer can read it and it is still there.
 * @param {Fight} fight
 * @param {Wire.FullCombatant} c
 */
async function characterOf(fight, { character }) {
  if (!fight.hasAccount) return undefined;
  return fight.client.get("/v1/characters/{character}", { params: { character } }).catch((error) => {
    if (error.status !== 404) throw error;
    return undefined;
  });
}

/**
 * Whether this fight has saved a combatant since it last changed them. The roster may differ then, after a rest, and nothing is lost.
 * @param {Fight} fight
 * @param {Wire.FullCombatant} c
 * @param {boolean} [whole] Whether it must have been their whole sheet.
 */
function savedAsIs({ events }, { id }, whole) {
  /** @param {Wire.Event} event */
  const saves = ({ type, command }) => (type === "save" || command.save) && (!whole || command.sheets) && (!Array.isArray(command.targets) || command.targets.includes(id));
  const last = events.findLast((event) => saves(event) || event.type === "undo" || (event.type !== "end" && event.combatants.some((changed) => changed.id === id)));
  return last !== undefined && Boolean(saves(last));
}

/**
 * What a combatant has that the roster's copy lacks, in words. Without a copy, that is their wounds.
 * @param {Wire.System} system
 * @param {Wire.FullCombatant} c
 * @param {Wire.Character} [kept]
 */
function unsaved(system, c, kept) {
  // One who makes a crowd is never saved to.
  if (kept && kept.count > 1) return [];
  const before = new Map(tracksOf(kept ?? {}).map(([name, { track }]) => [name, wounds(track, system)]));
  const held = new Map(Object.entries((kept ?? c).resources));
  return [
    ...tracksOf(c).map(([name, { track }]) => [name, wounds(track, system)]).filter(([name, marked]) => marked !== (before.get(name) ?? ""))
      .map(([name, marked]) => `${marked || "healed"}${name === "health" ? "" : ` (${words(name)})`}`),
    ...Object.entries(c.resources).filter(([name, n]) => n !== held.get(name)).map(([name, n]) => `${words(name)} ${n}, from ${held.get(name) ?? 0}`),
    ...c.status !== (kept?.status ?? "active") ? [words(c.status)] : [],
  ];
}

/**
 * What saving a whole sheet would write, in a form that can be compared.
 * @param {Wire.FullCombatant | Wire.Character} c
 */
const sheetOf = (c) => JSON.stringify([c.side, c.player, c.kind, c.traits, c.custom_traits, c.pools, c.overrides, c.powers, c.weapons.map((w) => w.id), c.armor, c.clan, c.notes]);
