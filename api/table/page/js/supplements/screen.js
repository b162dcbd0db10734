// The account's house rules for one game, and the dialog that writes them.
import { button, fill, h, panel } from "../dom.js";
import { field, text, valuesOf } from "../forms/controls.js";
import { confirmDeletion, openDialog } from "../forms/dialog.js";
import { attempts, form } from "../forms/form.js";
import { addingMenu, rows } from "../forms/lists.js";
import { gamePowers, powerChoices, storedSupplements } from "../sheet/catalogue.js";
import { fold } from "../sheet/editor.js";
import { counted, title } from "../words.js";
import { Writer } from "../writer.js";
import { documentControl, jsonControl } from "./document.js";

/** @typedef {import("../api.js").Client} Client */
/** @typedef {Awaited<ReturnType<typeof storedSupplements>>[number]} Stored */

const path = "/v1/supplements/{supplement}";
const otherParts = /** @type {const} */ (["weapons", "armor", "conditions", "stock", "options"]);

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
  const builtIn = await gamePowers(client, system.id);
  const switching = attempts();
  /**
   * @param {Pick<Wire.PowerDocument, "id" | "name">} power
   * @param {boolean} [open]
   */
  function add({ id, name = title(id), ...rest }, open = true) {
    const { element, value } = documentControl(name, { id, name, ...rest }, switching.run);
    list.add({ element: fold(name, open, element), value }, name);
  }
  const list = rows(() => [builtIn.length > 0 && addingMenu("Copy one of the game’s powers", powerChoices(builtIn), add), button("Write a new power", () => add(blankPower), { class: "small" })]);
  for (const power of s?.powers ?? []) add(power, false);
  const chief = [
    field({ name: "name" }, text({ required: true, value: s?.name })),
    field({ name: "powers", description: "A copy that keeps its id replaces the game’s power. With a new id it is a house power, which a sheet must list." }, list),
  ];
  const others = otherParts.map((name) => field({ name }, jsonControl(title(name), s?.[name] ?? (name === "options" ? {} : []))));

  const dialog = openDialog(s?.name ?? "A new supplement", (close, closed) => {
    const writer = new Writer(client, { closed });
    async function onSubmit() {
      const body = { system: system.id, ...valuesOf([...chief, ...others]) };
      await (s ? writer.write("put", path, { params: { supplement: s.id }, body, ifMatch: s.version }) : writer.write("post", "/v1/supplements", { body }));
      close();
      then();
    }
    return form({ submit: "Save", onSubmit, long: true, beside: switching.alert }, chief.map((f) => f.element), fold("Gear, conditions, stock NPCs and options, as JSON", false, others.map((f) => f.element)));
  });
  dialog.classList.add("wide");
}
