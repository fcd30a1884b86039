import { load } from "@engine/binary";
import type { BinarySource } from "./engine/types.js";

export type { GuardReport, GuardReportKind } from "./generated/types.js";
export { type GuardOptions, guard } from "./guard/guard.js";

/** Loads the WebAssembly. In a browser, a guard with a plan needs it first. */
export function init(source?: BinarySource): Promise<void> {
  return load(source);
}
