// Tracks as boxes and resources as dots, as on a character sheet.
import { h } from "../dom.js";
import { words } from "../words.js";

/**
 * Health, and any second track that a system adds, each with its name.
 * @param {object} sheet
 * @returns {[string, Wire.Track][]}
 */
export const tracksOf = (sheet) => Object.entries(sheet).filter(([, value]) => typeof value?.track === "string" && "max" in value);

/**
 * The marked boxes of a track, as in "1 lethal, 2 bashing".
 * @param {string} track
 * @param {Wire.System} system
 */
export const wounds = (track, { damage_types: types }) =>
  types.flatMap(({ name, mark }) => (track.includes(mark) ? `${track.split(mark).length - 1} ${words(name)}` : [])).join(", ");

/**
 * @param {string} track Its marks, as in `X//....`.
 * @param {Wire.System} system
 */
export function boxes(track, system) {
  const marks = [...track];
  const label = `${wounds(track, system) || "No damage"}, of ${marks.length} boxes`;
  return h("span", { class: "boxes", role: "img", "aria-label": label, title: label }, marks.map((mark) => {
    // The types come worst first.
    const severity = system.damage_types.findIndex((type) => type.mark === mark);
    return h("span", { class: severity < 0 ? "box" : `box harm-${severity}`, "data-mark": severity < 0 ? null : mark });
  }));
}

const mostPips = 15;

/**
 * @param {number} held
 * @param {number} most
 */
export function pips(held, most) {
  if (most > mostPips) return `${held} of ${most}`;
  const label = `${held} of ${most}`;
  return h("span", { class: "pips", role: "img", "aria-label": label, title: label },
    Array.from({ length: most }, (_, i) => h("span", { class: i < held ? "pip full" : "pip" })));
}
