// The form in which a roll that was made at the table is entered.
import { button, h } from "../dom.js";
import { changed, field, number } from "../forms/controls.js";
import { attempts, form } from "../forms/form.js";
import { counted } from "../words.js";

/**
 * @param {Wire.System} system
 * @param {Wire.Prompt} prompt
 * @param {import("./prompt.js").Answer} answer
 */
export function realDiceForm({ dice: { one, many, faces: known } }, { throw: thrown = 0, again = [], how, counts = "successes" }, answer) {
  // The pad takes the place of a phone's keyboard, and a real one still types.
  const input = h("input", { type: "text", inputmode: "none", maxlength: 500, autocomplete: "off" });
  const typed = () => input.value.split(/[\s,]+/).filter(Boolean);
  const faces = field({ name: "faces", label: `What the ${many} show` }, { element: input, value: typed });
  const back = h("button", { type: "button", "aria-label": "Take back the last", onclick: () => set(typed().slice(0, -1)) }, "⌫");
  const count = field({ name: counts, label: `Or just the ${counts}` }, number({ min: counts === "total" ? null : 0 }));
  const progress = h("p", { class: "muted", role: "status" });
  const { alert, run } = attempts();
  /** @param {string} word */
  const faceOf = (word) => known.find(({ label }) => label.toLowerCase() === word.toLowerCase())?.value ?? (/^\d$/.test(word) ? Number(word) : undefined);

  /** @param {string[]} all */
  function set(all) {
    input.value = all.join(" ");
    changed(input);
  }
  function tell() {
    const added = typed().filter((word) => again.includes(faceOf(word) ?? NaN)).length;
    progress.textContent = `${typed().length} of ${counted(thrown + added, one, many)} entered${added > 0 ? `: ${thrown} thrown, and ${added} added` : ""}.`;
  }
  input.addEventListener("input", tell);
  tell();
  const pad = h("div", { class: "pad", role: "group", "aria-label": "Number pad" },
    // Not `button`, which drops the second of two quick taps: here that is a second die with the same face.
    known.map(({ value, label }) => h("button", { type: "button", onclick: () => set([...typed(), /\s/.test(label) ? String(value) : label]) }, label)));

  /** @type {unknown} A count that has been questioned once, and stands if it is sent again. */
  let doubted;
  async function onSubmit() {
    const bad = typed().find((word) => faceOf(word) === undefined);
    if (bad) throw new Error(`“${bad}” is not a face. Use the pad, or type the faces with spaces between them.`);
    const n = /** @type {number | undefined} */ (count.value());
    if (n !== undefined && typed().length > 0) throw new Error(`Give the faces or the ${counts}, not both.`);
    // An empty answer would have the server roll.
    if (n === undefined && typed().length === 0) throw new Error(`Enter what the ${many} show, or let the server roll.`);
    if (n !== undefined && counts === "successes" && n > thrown && n !== doubted) {
      doubted = n;
      throw new Error(`${n} successes on ${counted(thrown, one, many)}? If that is right, enter the roll again.`);
    }
    await answer(n === undefined ? { faces: typed().map(faceOf) } : { [counts]: n });
  }
  return form({ submit: "Enter the roll", onSubmit, beside: [alert, button("Roll for me", () => run(() => answer({})))] },
    how && h("p", {}, how), pad, h("div", { class: "row typed" }, faces.element, back), progress, count.element);
}
