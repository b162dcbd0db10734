// A combatant's sheet, which the Storyteller can edit, and how the combatant is played.
import { button, h } from "../dom.js";
import { checkbox, field, flag, number } from "../forms/controls.js";
import { openDialog } from "../forms/dialog.js";
import { attempts, form, section } from "../forms/form.js";
import { seatFields, sheetEditor, statusField } from "../sheet/editor.js";
import { derived, sheetView } from "../sheet/view.js";
import { words } from "../words.js";

/** @typedef {import("./fight.js").Fight} Fight */

const path = "/v1/encounters/{id}/combatants/{cid}";

/**
 * @param {Fight} fight
 * @param {Wire.FullCombatant} c
 */
export async function openSheet(fight, c) {
  const catalogue = await fight.catalogue();
  const params = { ...fight.params, cid: c.id };
  const dialog = openDialog(c.name, (close, closed) => {
    if (!fight.controls(c.id)) return sheetView(catalogue, c);
    const writer = fight.writer(closed);
    const control = controlFields(fight, c);
    const editor = fight.isStoryteller && sheetEditor(catalogue, c, [
      ...seatFields(c, fight.sides),
      field({ name: "hidden", label: "Hide from the players" }, flag(c.hidden)),
      statusField(fight.system, c.status),
      field({ name: "initiative" }, number({ value: c.initiative })),
    ]);
    const removal = attempts();
    const remove = button("Remove from the fight", () => removal.run(() => writer.write("delete", path, { params }).then(close)), { class: "danger" });

    async function onSubmit() {
      const changes = editor ? editor.changes() : {};
      const settings = { ...(changes.player === true && fight.asksPlayers && { ask: ["*"] }), ...control.changes() };
      const body = { ...changes, ...(Object.keys(settings).length > 0 && { control: settings }) };
      if (Object.keys(body).length > 0) await writer.write("patch", path, { params, body });
      close();
    }
    return form({ submit: "Save", onSubmit, long: true, beside: editor && [removal.alert, remove] },
      editor ? editor.element : sheetView(catalogue, c),
      section("At the table", true, control.element),
      editor && derived(c));
  });
  dialog.classList.add("wide");
}

/**
 * Which choices play waits for, and whether it waits for real dice.
 * @param {Fight} fight
 * @param {Wire.FullCombatant} c
 */
function controlFields(fight, { control }) {
  const asks = fight.system.choices.map(({ name, description }) => ({
    name, ...checkbox(`Ask about ${words(name)}`, control.ask.includes("*") || control.ask.includes(name), description),
  }));
  const manual = checkbox(`Use real ${fight.system.dice.many}`, control.dice === "manual", "Each roll waits for someone to enter what they show.");
  /** @param {ReturnType<typeof checkbox>} box */
  const flipped = ({ input }) => input.checked !== input.defaultChecked;
  return {
    element: h("div", { class: "fields" }, asks.map((box) => box.element), fight.isStoryteller && manual.element),
    changes: () => ({
      ...(asks.some(flipped) && { ask: asks.filter((box) => box.value()).map((box) => box.name) }),
      ...(flipped(manual) && { dice: manual.value() ? "manual" : "server" }),
    }),
  };
}
