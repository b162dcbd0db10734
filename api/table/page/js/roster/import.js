// The dialog that brings characters into the roster, from files or from pasted text.
import { fill, h } from "../dom.js";
import { checkbox, field, text } from "../forms/controls.js";
import { openDialog } from "../forms/dialog.js";
import { messageOf } from "../forms/faults.js";
import { form } from "../forms/form.js";
import { notify } from "../notices.js";
import { traitGroups } from "../sheet/traits.js";
import { Writer } from "../writer.js";

/**
 * @param {import("../api.js").Client} client
 * @param {Wire.System} system
 * @param {(imported: Wire.Character[]) => unknown} then
 */
export function openImport(client, system, then) {
  const files = h("input", { type: "file", multiple: true, accept: ".json,.db,.csv,.tsv,.xlsx,.txt,.md" });
  const picker = field({ name: "file", label: "Files", description: "Foundry VTT actors, Progeny characters, spreadsheets or stat blocks." }, { element: files, value: () => undefined });
  const pasted = field({ name: "text", label: "Or paste stat blocks", description: "From your notes, a wiki or a PDF." }, text({ most: 1 << 20 }));
  const update = checkbox("Update those who are in the roster already", true, "They are matched by their tabletop’s id, or by name. Otherwise each import adds a copy.");
  const report = h("div", { class: "report", role: "status" });

  openDialog("Import characters", (_, closed) => {
    const writer = new Writer(client, { closed });
    /** @param {File | string} body */
    async function send(body) {
      const source = body instanceof File ? body.name : "Pasted text";
      const params = { system: system.id, update: String(update.value()) };
      const { items, created, updated, warnings } = await writer.write("post", "/v1/characters/import", { params, body }).catch((error) => {
        throw new Error(`${source}: ${messageOf(error)}`, { cause: error });
      });
      const outcome = `${created} added, ${updated} updated: ${new Intl.ListFormat("en").format(items.slice(0, 10).map((c) => c.name))}${items.length > 10 ? ", and others" : ""}.`;
      if (closed.aborted) notify(source, [outcome, ...warnings.map((w) => w.detail)]);
      else report.append(h("p", {}, h("b", {}, `${source}: `), outcome), ...warnings.map((w) => h("p", { class: "warning" }, w.detail)));
      then(items);
    }
    async function onSubmit() {
      const typed = /** @type {string | undefined} */ (pasted.value());
      const waiting = [...files.files ?? []];
      if (waiting.length === 0 && !typed) throw new Error("Pick a file, or paste a stat block.");
      fill(report);
      files.disabled = true;
      try {
        for (; waiting.length > 0; waiting.shift()) await send(waiting[0]);
      } finally {
        // Those that went in leave the field, so that another try does not send them twice.
        const left = new DataTransfer();
        for (const file of waiting) left.items.add(file);
        files.files = left.files;
        files.disabled = false;
      }
      if (typed) await send(typed);
      update.input.defaultChecked = update.value();
      element.reset();
      report.scrollIntoView({ block: "nearest" });
    }
    const element = form({ submit: "Import", onSubmit, long: true },
      picker.element, h("p", {}, templateLink(system, closed), ", with a row for each character. Only the name is needed."), pasted.element, update.element, report);
    return element;
  });
}

/**
 * A spreadsheet with the columns of this system, and no rows.
 * @param {Wire.System} system
 * @param {AbortSignal} closed
 */
function templateLink(system, closed) {
  const traits = traitGroups(system.traits).filter(({ type }) => ["attribute", "skill", "discipline"].includes(type)).flatMap((part) => part.traits.map((trait) => trait.name));
  const columns = ["name", "side", "player", "kind", "count", "weapons", "armor", ...(system.lists_powers ? ["powers"] : []), ...traits];
  const href = URL.createObjectURL(new Blob([`${columns.join(",")}\r\n`], { type: "text/csv" }));
  closed.addEventListener("abort", () => URL.revokeObjectURL(href));
  return h("a", { href, download: `${system.id}-cast.csv` }, "Download a spreadsheet template");
}
