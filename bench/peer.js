// What people use without turnlint: JSON.parse, then Ajv on a schema of the official SDK's request type.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { VERSION } from "@anthropic-ai/sdk/version";
import { Ajv } from "ajv";
import { fromRoot } from "../scripts/lib/run.js";

const SDK_TYPES = "node_modules/@anthropic-ai/sdk/resources/beta/messages/messages.d.ts";

/** @returns {Promise<(text: string) => boolean>} */
export async function compilePeer() {
  const validate = new Ajv({ strict: false }).compile(await sdkSchema());
  return (text) => validate(JSON.parse(text));
}

/** @returns {Promise<object>} */
export async function sdkSchema() {
  const cache = fromRoot(`node_modules/.cache/turnlint/sdk-${VERSION}.schema.json`);
  if (!existsSync(cache)) {
    const { createGenerator } = await import("ts-json-schema-generator");
    const generator = createGenerator({ path: fromRoot(SDK_TYPES), skipTypeCheck: true, jsDoc: "none" });
    mkdirSync(dirname(cache), { recursive: true });
    writeFileSync(cache, JSON.stringify(generator.createSchema("MessageCreateParams")));
  }
  return JSON.parse(readFileSync(cache, "utf8"));
}
