/**
 * Writes one of the API's names for people: `heavy_pistol` is "heavy pistol".
 * @param {string} name
 */
export const words = (name) => name.replaceAll("_", " ");

/** @param {string} text */
export const capitalized = (text) => text.replace(/^./u, (first) => first.toUpperCase());

/**
 * One of the API's names, to begin a line.
 * @param {string} name
 */
export const title = (name) => capitalized(words(name).replace(/\bnpc\b/, "NPC"));

/**
 * The API's descriptions are written for programmers too. This takes out their rule numbers and the marks of code.
 * @param {string} description
 */
export const prose = (description) => words(description).replaceAll("`", "").replace(/ \((?:[A-Z\d]+-\d+(?:, | to | and )?)+\)| In JSON,[^.]*\./g, "");

/**
 * A side as a card shows it. Someone who was given none is on one that is named after them, which says nothing.
 * @param {{name: string, side: string}} c
 */
export function sideOf({ name, side }) {
  const letters = (/** @type {string} */ text) => text.toLowerCase().replace(/[^\p{L}]/gu, "");
  return letters(name) === letters(side) ? "" : side;
}

/**
 * What a power costs, as in "1 blood, 1 willpower".
 * @param {Record<string, number | string>} [cost] An amount that is not a number is worked out in play.
 */
export function costOf(cost = {}) {
  return Object.entries(cost).filter(([, n]) => n !== 0).map(([name, n]) => `${typeof n === "number" ? n : "some"} ${words(name)}`).join(", ") || "free";
}

/**
 * Any of the API's values, for people. It is empty for what there is none of.
 * @param {unknown} value
 * @returns {string}
 */
export function inWords(value) {
  if (value === null || value === undefined || value === false) return "";
  if (Array.isArray(value)) return value.map(inWords).join(", ");
  if (typeof value !== "object") return value === true ? "yes" : words(String(value));
  return Object.entries(value).filter(([, part]) => inWords(part)).map(([name, part]) => (name === "type" ? inWords(part) : `${words(name)} ${inWords(part)}`)).join(" ");
}

/**
 * @param {number} n
 * @param {string} one
 * @param {string} many
 */
export const counted = (n, one, many) => `${n} ${n === 1 ? one : many}`;

/** @param {number} n */
export const signed = (n) => (n < 0 ? `−${-n}` : `+${n}`);

/**
 * A chance. Rounding never makes the possible look impossible, or the likely look certain.
 * @param {number} chance
 */
export function percent(chance) {
  if (chance > 0 && chance < 0.005) return "<1%";
  if (chance >= 0.995 && chance < 1 - 1e-9) return ">99%";
  return `${Math.round(chance * 100)}%`;
}
