// Works out what a form has changed, so that it sends nothing else.

/**
 * @param {unknown} value
 * @returns {value is Record<string, unknown>}
 */
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/**
 * The JSON merge patch that makes one object of another.
 * @param {Record<string, unknown>} before
 * @param {Record<string, unknown>} after
 * @returns {Record<string, unknown>}
 */
export function difference(before, after) {
  return Object.fromEntries(Object.keys({ ...before, ...after }).filter((key) => JSON.stringify(before[key]) !== JSON.stringify(after[key])).map((key) => {
    const [was, is] = [before[key], after[key]];
    return [key, isObject(was) ? difference(was, isObject(is) ? is : {}) : is ?? null];
  }));
}
