import type { Report, Rule } from "../generated/types.js";
import { callEngine, Engine, engineFailure } from "./engine.js";
import type { Input, Options } from "./types.js";

/** Checks a plan, a request or captured traffic. Faults in the input are issues; only bad options throw. */
export function check(input: Input, options?: Options): Report {
  return callEngine(input, options, readReport);
}

function readReport(engine: Engine): Report {
  return engine.report(engine.exports.check());
}

/**
 * Checks one file that arrives in chunks, cut anywhere. A JSON Lines log takes bounded memory, and any other file
 * takes less if its size in bytes is given.
 */
export async function checkStream(
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  options?: Options,
  size = 0,
): Promise<Report> {
  const engine = new Engine();
  engine.configure(options);
  engine.exports.start(size);
  for await (const chunk of chunks) {
    attempt(() => {
      engine.write(chunk);
      engine.exports.push();
    });
  }
  return attempt(() => engine.report(engine.exports.finish()));
}

function attempt<T>(call: () => T): T {
  try {
    return call();
  } catch (error) {
    throw engineFailure(error);
  }
}

/** Every rule's description. */
export function rules(): Rule[] {
  return callEngine("", undefined, (engine) => engine.exports.rules());
}

/** Masks keys, tokens, URL credentials and patient identifiers, as turnlint does in all that it prints. */
export function redact(text: string): string {
  return callEngine(text, undefined, (engine) => engine.text(engine.exports.redact()));
}
