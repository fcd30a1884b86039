// What editors ask of the engine. Offsets count UTF-16 units.
import type { Completions, Hover, Links } from "../generated/types.js";
import { callEngine } from "./engine.js";

export function hover(text: string, offset: number): Hover | null {
  return callEngine(text, undefined, (engine) => engine.exports.hover(offset));
}

export function complete(text: string, offset: number): Completions | null {
  return callEngine(text, undefined, (engine) => engine.exports.complete(offset));
}

export function links(text: string, offset: number): Links {
  return callEngine(text, undefined, (engine) => engine.exports.links(offset));
}

/** Whether a `type` can only be that of one of the API's server tools. */
export function isServerToolType(type: string): boolean {
  return callEngine(type, undefined, (engine) => engine.exports.isServerToolType());
}
