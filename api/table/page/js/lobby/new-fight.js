// Sets up a fight in any system, from its sample cast and the roster.
import { fill, h, panel } from "../dom.js";
import { checkbox, chips, choicesOf, field, pick, valuesOf } from "../forms/controls.js";
import { attempts, form, layOut } from "../forms/form.js";
import { schemaFields } from "../forms/schema.js";
import { Writer } from "../writer.js";
import { castPicker } from "./cast.js";
import { importer, roster } from "./roster.js";

/** @typedef {Record<string, {name: string, combatants: import("./cast.js").Member[]} | undefined>} Casts */

/**
 * @param {import("../api.js").Client} client
 * @param {Wire.System[]} systems
 * @param {Casts} casts
 */
export function newFightPanel(client, systems, casts) {
  const picker = field({ name: "system" }, chips(systems.map((system) => ({ value: system, label: system.name }))));
  const below = h("div");
  let closing = new AbortController();
  const draw = () => {
    closing.abort();
    closing = new AbortController();
    const system = /** @type {Wire.System} */ (picker.value());
    fill(below, setUp(client, system, casts[system.id], closing.signal));
  };
  picker.element.addEventListener("input", draw);
  draw();
  return panel("new-fight", "A new fight", picker.element, below);
}

/**
 * @param {import("../api.js").Client} client
 * @param {Wire.System} system
 * @param {Casts[string]} sample
 * @param {AbortSignal} closed Aborts when another system's form takes this one's place.
 */
function setUp(client, system, sample, closed) {
  const writer = new Writer(client, { closed });
  const input = h("input", { type: "text", maxlength: 200, value: sample?.name });
  const name = field({ name: "name" }, { element: input, value: () => input.value.trim() || undefined });
  const samples = castPicker("Sample cast", sample?.combatants ?? [], true);
  const ask = checkbox("Ask players for their choices, such as defences and re-rolls", true);
  const preset = field({ name: "preset", description: "The options below start from it." }, pick(choicesOf(Object.keys(system.presets)), false));
  const options = schemaFields({ properties: /** @type {Record<string, Wire.Schema>} */ (system.options) }, () => undefined);

  let saved = castPicker("Roster", [], false);
  const savedSlot = h("div");
  const reading = attempts();
  async function readRoster() {
    const characters = await roster(client, system.id);
    saved = castPicker("Roster", characters.map((c) => ({ character: c.id, name: c.name, side: c.side, player: c.player, count: c.count })), false);
    fill(savedSlot, saved.element);
  }
  reading.run(readRoster);

  async function onSubmit() {
    const combatants = [...samples.value(), ...saved.value()].map((c) => (c.player && ask.value() ? { ...c, control: { ask: ["*"] } } : c));
    const body = { system: system.id, ...valuesOf([name, preset]), options: valuesOf(options), combatants };
    const { id } = await writer.write("post", "/v1/encounters", { body });
    location.hash = `fight=${id}`;
  }
  return form({ submit: "Set up the fight", onSubmit },
    h("p", { class: "muted" }, system.description), name.element, samples.element, savedSlot, reading.alert,
    importer(client, system.id, readRoster), ask.element, layOut([], [preset, ...options], "Rules options"));
}
