import type { Explanation } from "../generated/types.js";
import { callEngine } from "./engine.js";
import type { Input } from "./types.js";

/**
 * What an issue code, an in-band error code or the API's error text means: each possible cause, the likeliest first.
 * The text may stand inside a log line, a stack trace or a gateway's JSON. An unknown text gives an empty array.
 */
export function explain(codeOrError: Input | Error): Explanation[] {
  const query = codeOrError instanceof Error ? `${codeOrError.name}: ${codeOrError.message}` : codeOrError;
  return callEngine(query, undefined, (engine) => engine.exports.explain());
}
