// Sets up a fight, from the roster, the sample cast and whoever is added.
import { basePath } from "../api.js";
import { asked, openArrival } from "../arrival.js";
import { button, fill, h, panel } from "../dom.js";
import { checkbox, chips, choicesOf, field, text, valuesOf } from "../forms/controls.js";
import { attempts, form } from "../forms/form.js";
import { roster } from "../roster/characters.js";
import { openImport } from "../roster/import.js";
import { optionsField, supplementsField } from "../rules.js";
import { catalogueOf, storedSupplements } from "../sheet/catalogue.js";
import { sideOf } from "../words.js";
import { Writer } from "../writer.js";
import { castPicker } from "./cast.js";

/** @typedef {Record<string, {name: string, combatants: (import("../arrival.js").Arrival & {name: string})[]} | undefined>} Casts */

/** @type {Map<string, {name?: string, added: [import("../arrival.js").Arrival, string][]}>} What was made by hand for each game's next fight, kept through a visit to another screen. */
const drafts = new Map();
window.addEventListener("beforeunload", (event) => [...drafts.values()].some(({ added }) => added.length > 0) && event.preventDefault());

/** @param {import("./frame.js").Shelf} shelf */
export async function newFightPanel({ client, system, picker }) {
  /** @type {Promise<Casts>} */
  const casts = fetch(`${basePath}/table/casts.json`).then((response) => response.json());
  const [{ [system.id]: sample }, characters, stored] = await Promise.all([casts, roster(client, system.id), storedSupplements(client, system.id)]);
  const writer = new Writer(client);
  const cast = castPicker();
  const listed = new Set();
  /**
   * @param {Wire.Character[]} all
   * @param {(c: Wire.Character) => boolean} picked
   */
  function list(all, picked) {
    for (const c of all.filter(({ id }) => !listed.has(id))) {
      listed.add(c.id);
      cast.add({ character: c.id }, { ...c, side: sideOf(c), source: c.status === "active" ? "Roster" : `Roster · ${c.status}`, picked: picked(c) && c.status !== "dead" });
    }
  }
  list(characters, (c) => c.player);
  // The samples are for a first try. A table with a roster has its own cast.
  const trying = characters.length === 0;
  for (const member of sample?.combatants ?? []) cast.add(member, { ...member, source: "Sample", picked: trying });

  const draft = drafts.get(system.id) ?? { added: [] };
  drafts.set(system.id, draft);
  /** @param {(typeof draft.added)[number]} entry */
  const join = ([arrival, shown]) => cast.add(arrival, { ...arrival, name: shown, source: "Added", picked: true });
  draft.added.forEach(join);

  const name = field({ name: "name" }, text({ value: draft.name ?? (trying ? sample?.name : "") }));
  name.element.addEventListener("input", () => (draft.name = String(name.value() ?? "")));
  const supplements = supplementsField(stored, []);
  const ask = checkbox("Ask players for their choices, such as defences and re-rolls", true);
  const presets = Object.keys(system.presets).sort((a, b) => Number(b === "house") - Number(a === "house"));
  const preset = field({ name: "preset", description: "House follows common table summaries, and Book the published game. The options below start from it." }, chips(choicesOf(presets)));
  const optionsSlot = h("div");
  const usual = () => Object.assign({}, system.presets[String(preset.value())], ...supplements.value().map((s) => s.options));
  let options = optionsField(system, usual());
  fill(optionsSlot, options.element);
  // Each option names its default, which these two decide.
  for (const { element } of [preset, supplements]) {
    element.addEventListener("input", () => {
      const set = options.value() ?? {};
      options = optionsField(system, usual(), set);
      fill(optionsSlot, options.element);
    });
  }

  const adding = attempts();
  async function addSomeone() {
    const sides = [...new Set(cast.value().map((c) => c.side).filter(Boolean))];
    openArrival({
      submit: "Add to the cast", catalogue: await catalogueOf(client, system, supplements.value()), roster: [], sides,
      sender: () => async (...entry) => {
        draft.added.push(entry);
        join(entry);
      },
    });
  }

  async function onSubmit() {
    const body = {
      system: system.id, ...valuesOf([name, preset, options]), supplements: supplements.value().map((s) => s.id),
      metadata: { ask_players: ask.value() }, combatants: cast.value().map((c) => asked(c, ask.value())),
    };
    const { id } = await writer.write("post", "/v1/encounters", { body });
    drafts.delete(system.id);
    location.hash = `fight=${id}`;
  }
  return panel("new-fight", "A new fight", picker, form({ submit: "Set up the fight", onSubmit, long: true },
    h("p", { class: "muted" }, system.description), name.element, supplements.element, cast.element,
    h("div", { class: "buttons" },
      button("Add a combatant", () => adding.run(addSomeone)),
      button("Import characters", () => openImport(client, system, (imported) => list(imported, () => true)))),
    adding.alert, ask.element,
    h("details", {}, h("summary", {}, "Rules options"), preset.element, optionsSlot)));
}
