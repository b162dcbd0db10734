// Draws controls from the JSON Schemas in a system's description.
import { choicesOf, field, group, menu, number, pick, text, yesOrNo } from "./controls.js";
import { crowd, list, traitMenus } from "./lists.js";

/**
 * A field for each property of an object, the required ones first.
 * @param {Wire.Schema} schema
 * @param {Names} names
 * @param {boolean} [needed] False inside an object that may itself be left out.
 * @returns {Field[]}
 */
export function schemaFields({ properties = {}, required = [] }, names, needed = true) {
  return [...new Set([...required, ...Object.keys(properties)])].flatMap((name) => {
    const property = properties[name];
    // A property with no type is one that the server reads past.
    if (!property?.type && !property?.anyOf) return [];
    const about = { name, description: property.description, required: needed && required.includes(name) };
    return field(about, schemaControl(name, property, about.required, names));
  });
}

/**
 * @param {string} name
 * @param {Wire.Schema} schema
 * @param {boolean} required
 * @param {Names} names
 * @returns {Control}
 */
export function schemaControl(name, schema, required, names) {
  const plain = plainest(schema);
  const known = namesOf(plain, names);
  if (known && !known.open) return pick(known.choices, required, schema.default);
  switch (plain.type) {
    case "boolean":
      return pick(yesOrNo, required, schema.default);
    case "integer":
    case "number":
      return number({ min: plain.minimum, max: plain.maximum, whole: plain.type === "integer", required, usual: schema.default });
    case "array":
      return listControl(name, plain, required, names);
    case "object":
      return plain.properties ? group(schemaFields(plain, names, required)) : mapControl(name, plain, names);
    default:
      return text({ most: plain.maxLength, required, hints: known?.choices });
  }
}

/**
 * Of the forms that a value may take, a bare name is the one to ask a person for.
 * @param {Wire.Schema} schema
 */
const plainest = (schema) => (schema.anyOf?.[0].type ? (schema.anyOf.find((form) => form.enum) ?? schema.anyOf[0]) : schema);

/**
 * @param {Wire.Schema} schema
 * @param {Names} names
 * @returns {ReturnType<Names>}
 */
function namesOf(schema, names) {
  if (schema.enum) return { choices: choicesOf(schema.enum) };
  return schema["x-names"] ? names(schema["x-names"]) : undefined;
}

/**
 * @param {string} name
 * @param {Wire.Schema} schema
 * @param {boolean} required
 * @param {Names} names
 */
function listControl(name, { items = {}, maxItems }, required, names) {
  const known = namesOf(plainest(items), names);
  const size = { start: required ? 1 : 0, most: maxItems };
  if (!known || known.open) return list(name, () => schemaControl(name, items, true, names), size);
  if (items["x-names"] === "trait") return traitMenus(known.choices, { required, most: maxItems });
  if (items["x-names"] === "combatant" && name !== "order") return crowd(known.choices);
  // An order that must be given starts with everyone.
  if (required && name === "order") size.start = known.choices.length;
  const choices = known.choices.map(({ value, label }) => ({ value, label }));
  return list(name, (i) => menu(choices, i % choices.length), size);
}

/**
 * An object whose keys are names: a row for each.
 * @param {string} name
 * @param {Wire.Schema} schema
 * @param {Names} names
 * @returns {Control}
 */
function mapControl(name, { propertyNames, additionalProperties }, names) {
  const values = typeof additionalProperties === "object" ? additionalProperties : {};
  const keys = propertyNames?.enum;
  const rows = list(name, (i) => group([
    field({ name: "name" }, keys ? menu(choicesOf(keys), i % keys.length) : text({ required: true })),
    field({ name: "value" }, schemaControl(name, values, true, names)),
  ]), { start: 0 });
  return {
    element: rows.element,
    value() {
      const entries = /** @type {{name: string, value: unknown}[] | undefined} */ (rows.value());
      return entries && Object.fromEntries(entries.map((entry) => [entry.name, entry.value]));
    },
  };
}
