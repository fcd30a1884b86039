import { callEngine } from "./engine.js";

/** The text that ranges index when the input is these bytes: unpacked, decoded, and without its byte order mark. */
export function decode(bytes: Uint8Array): string {
  return callEngine(bytes, undefined, (engine) => engine.text(engine.exports.decode()));
}
