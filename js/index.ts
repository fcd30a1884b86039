import { load } from "@engine/binary";
import type { BinarySource } from "./engine/types.js";

export { assertValid, InvalidInputError } from "./engine/assert.js";
export { check, checkStream, redact, rules } from "./engine/check.js";
export { decode } from "./engine/decode.js";
export { explain } from "./engine/explain.js";
export { type FixOptions, type FixResult, fix } from "./engine/fix.js";
export { describePlan, draftPlan, startPlan } from "./engine/plan.js";
export { timeline } from "./engine/timeline.js";
export type { BinarySource, Input, Options } from "./engine/types.js";
export type * from "./generated/types.js";
export { type RenderOptions, renderPretty } from "./render/pretty.js";

/** Loads the WebAssembly, from beside this script unless told where. Needed in browsers; does nothing elsewhere. */
export function init(source?: BinarySource): Promise<void> {
  return load(source);
}
