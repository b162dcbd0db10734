// The account's house rules for one game, and the dialog that writes them.
import { button, fill, h, panel } from "../dom.js";
import { field, text, valuesOf } from "../forms/controls.js";
import { confirmDeletion, openDialog } from "../forms/dialog.js";
import { attempts, form, section } from "../forms/form.js";
import { addingMenu, rows } from "../forms/lists.js";
import { gamePowers, powerChoices, storedSupplements } from "../sheet/catalogue.js";
import { counted, title } from "../words.js";
import { Writer } from "../writer.js";
import { documentControl, jsonControl, readSchemas } from "./document.js";

/** @typedef {import("../api.js").Client} Client */
/** @typedef {Awaited<ReturnType<typeof storedSupplements>>[number]} Stored */

const path = "/v1/supplements/{supplement}";
const otherParts = /** @type {const} */ (["weapons", "armor", "conditions", "stock", "options"]);
const formulas = "An amount is a number, or a formula such as user.potence + 1, target.stamina or min(successes, 5). Empty a field to leave it out.";

/** What a power of the table's own starts as. */
const blankPower = { id: "new_power", name: "New power", text: "Two more dice on attacks, for the scene.", use: "reflexive", target: "self", lasts: "scene", effects: [{ dice: 2, to: "attack" }] };

/** @param {import("../lobby/frame.js").Shelf} shelf */
export async function rulesScreen({ client, system, picker }) {
  const { alert, run } = attempts();
  const list = h("div");
  /** @param {Stored | null} supplement */
  const open = (supplement) => run(() => openSupplement(client, system, supplement, () => run(read)));

  async function read() {
    const all = await storedSupplements(client, system.id);
    fill(list, all.length > 0 ? h("ul", { class: "lines" }, all.map(line)) : h("p", { class: "muted" }, "There are none for this game yet."));
  }

  /** @param {Stored} s */
  function line(s) {
    const remove = () => confirmDeletion(s.name, "Fights and characters keep their own copies.", (closed) => new Writer(client, { closed }).write("delete", path, { params: { supplement: s.id } }).then(read));
    return h("li", {},
      h("span", {}, button(s.name, () => open(s), { class: "link", "aria-haspopup": "dialog", "data-key": `rules:${s.id}` }),
        h("small", {}, [counted(s.powers.length, "power", "powers"), ...otherParts.filter((part) => Object.keys(s[part]).length > 0)].join(" · "))),
      button("×", remove, { class: "small quiet", "aria-label": `Delete ${s.name}` }));
  }

  await read();
  return panel("rules", "Supplements",
    h("p", { class: "muted" }, "A supplement holds your own powers, gear and options. Pick it when you set up a fight, or later under the Storyteller’s More tools."),
    h("div", { class: "toolbar" }, picker, h("div", { class: "buttons" }, button("New supplement", () => open(null)))), alert, list);
}

/**
 * @param {Client} client
 * @param {Wire.System} system
 * @param {Stored | null} s
 * @param {() => unknown} then
 */
async function openSupplement(client, system, s, then) {
  const [builtIn, schemas] = await Promise.all([gamePowers(client, system.id), readSchemas()]);
  const switching = attempts();
  /**
   * A list of documents, to which one of the game's can be copied.
   * @param {"powers" | "weapons" | "armor"} part
   * @param {string} schema
   * @param {Pickable[]} originals
   * @param {string} description
   */
  function copies(part, schema, originals, description) {
    /** @param {{id: string, name?: string}} document */
    function add({ id, name = title(id), ...rest }, open = true) {
      const { element, value } = documentControl(name, { id, name, ...rest }, { schemas, name: schema }, switching.run);
      list.add({ element: section(name, open, element), value }, name);
    }
    const list = rows(() => [
      originals.length > 0 && addingMenu(`Copy one of the game’s ${part}`, originals, add),
      part === "powers" && button("Write a new power", () => add(blankPower), { class: "small" }),
    ]);
    for (const document of s?.[part] ?? []) add(document, false);
    return field({ name: part, description }, list);
  }
  const replaces = "A copy that keeps its id replaces the game’s. With a new id it is your own, for a sheet to list.";
  const chief = [
    field({ name: "name" }, text({ required: true, value: s?.name })),
    copies("powers", "PowerDocument", powerChoices(builtIn), `${replaces} ${formulas}`),
    .../** @type {const} */ (["weapons", "armor"]).map((part) => copies(part, "SupplementGear", system[part].map((value) => ({ value, label: value.name })), "")),
  ];
  const others = otherParts.slice(2).map((name) => field({ name }, jsonControl(title(name), s?.[name] ?? (name === "options" ? {} : []))));

  const dialog = openDialog(s?.name ?? "A new supplement", (close, closed) => {
    const writer = new Writer(client, { closed });
    async function onSubmit() {
      const body = { system: system.id, ...valuesOf([...chief, ...others]) };
      await (s ? writer.write("put", path, { params: { supplement: s.id }, body, ifMatch: s.version }) : writer.write("post", "/v1/supplements", { body }));
      close();
      then();
    }
    return form({ submit: "Save", onSubmit, long: true, beside: switching.alert }, chief.map((f) => f.element), section("Conditions, stock NPCs and options, as JSON", false, others.map((f) => f.element)));
  });
  dialog.classList.add("wide");
}
