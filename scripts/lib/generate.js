// Turns what scripts/describe.rs prints into TypeScript types, schemas and the page's examples.
import { mkdirSync, writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";
import { fromRoot, run } from "./run.js";

/**
 * @typedef {import("json-schema-to-typescript").JSONSchema} Schema
 * @typedef {import("../../js/generated/types.js").Rule & { fails: string[], passes: string[] }} RuleWithExamples
 * @typedef {{ schemas: Record<string, Schema>, types: Record<string, Schema>, rules: RuleWithExamples[], reports: unknown }} Description
 */

/** @returns {Description} */
export function describeEngine() {
  return JSON.parse(run("cargo", ["run", "--quiet", "--example", "describe"], { capture: true }), withoutRustDetail);
}

/**
 * Drops what a schema says only because of Rust: integer widths, and null for a member that is left out instead.
 * @param {string} _key
 * @param {any} value
 */
function withoutRustDetail(_key, value) {
  if (/^u?int\d*$/.test(value?.format)) delete value.format;
  if (value?.default === null) delete value.default;
  for (const [name, member] of Object.entries(value?.type === "object" ? (value.properties ?? {}) : {})) {
    if (!value.required?.includes(name)) value.properties[name] = withoutNull(member);
  }
  return value;
}

/** @param {Schema} schema */
function withoutNull(schema) {
  const { anyOf, type, ...rest } = schema;
  if (anyOf?.length === 2 && anyOf[1]?.type === "null") return { ...rest, allOf: [anyOf[0]] };
  if (Array.isArray(type) && type.length === 2 && type[1] === "null") {
    return { ...schema, type: type[0], enum: schema.enum?.filter((choice) => choice !== null) };
  }
  return schema;
}

/**
 * Writes js/generated/types.ts, and beside it each code's examples and the native engine's reports. None is committed.
 * @param {Description} description
 */
export async function writeBuildInputs({ types, rules, reports }) {
  const examples = Object.fromEntries(
    rules.map(({ code, fails, passes }) => [code, { fails: fails.filter(isShort), passes: passes.filter(isShort) }]),
  );
  mkdirSync(fromRoot("js/generated"), { recursive: true });
  writeFileSync(fromRoot("js/generated/types.ts"), await typeScript(types));
  writeFileSync(fromRoot("js/generated/examples.json"), JSON.stringify(examples));
  writeFileSync(fromRoot("js/generated/reports.json"), JSON.stringify(reports));
}

/**
 * An example of a limit can run to megabytes.
 * @param {string} example
 */
function isShort(example) {
  return example.length < 20_000;
}

/** @param {Record<string, Schema>} types */
async function typeScript(types) {
  /** @type {Record<string, Schema>} */
  const definitions = {};
  for (const [name, { definitions: held, title: _title, $schema, ...schema }] of Object.entries(types)) {
    Object.assign(definitions, held, { [name]: schema });
  }
  const all = JSON.parse(JSON.stringify({ type: "object", definitions }), forTypeScript);
  const source = await compile(all, "Root", {
    additionalProperties: false,
    unreachableDefinitions: true,
    bannerComment: "// Generated from the Rust source by `npm run generate`.",
  });
  const backReference = /^ *\* This interface was referenced by .*\n.*via the `definition`.*\n/gm;
  return source
    .replace("export interface Root {}\n", "")
    .replace(backReference, "")
    .replace(/(\/\*\*\n| \*\n)(?= \*\/)/g, (open) => (open === " *\n" ? "" : open))
    .replaceAll("/**\n */\n", "");
}

/**
 * Names the types that the compiler would spell out: references, and maps whose keys are issue codes.
 * @param {string} _key
 * @param {any} schema
 */
function forTypeScript(_key, schema) {
  const reference = schema?.allOf?.length === 1 ? schema.allOf[0].$ref : schema?.$ref;
  if (typeof reference === "string") return { description: schema.description, tsType: reference.split("/").pop() };
  if (!schema?.propertyNames?.tsType) return schema;
  const { description, propertyNames, additionalProperties } = schema;
  return { description, tsType: `Partial<Record<${propertyNames.tsType}, ${additionalProperties.tsType}>>` };
}

/**
 * @param {Description} description
 * @returns {[path: string, content: string][]}
 */
export function schemaFiles({ schemas }) {
  return Object.entries(schemas).map(([name, schema]) => [
    `schemas/${name}.schema.json`,
    `${JSON.stringify(schema, null, 2)}\n`,
  ]);
}
