import type { Timeline } from "../generated/types.js";
import { callEngine } from "./engine.js";
import { isObjectInput } from "./input.js";
import type { Input } from "./types.js";

/** The conversations in an input: turns, blocks, and each call with its result and state. */
export function timeline(input: Input): Timeline {
  return callEngine(input, undefined, (engine) => engine.exports.timeline(!isObjectInput(input)));
}
