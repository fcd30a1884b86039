import type { FixOutcome, Issue, TextEdit } from "../generated/types.js";
import { callEngine } from "./engine.js";
import { isObjectInput } from "./input.js";
import type { Input, Options } from "./types.js";

export interface FixOptions extends Options {
  /** Also apply the fixes that drop or add content, or need a judgement. */
  unsafe?: boolean;
  /** Fix this one issue of the input's report, whatever its grade. */
  only?: Pick<Issue, "code" | "pointer">;
}

export interface FixResult<Output> extends FixOutcome {
  /** The input itself if nothing was fixed. The input is never changed. */
  output: Output;
}

/** Applies the safe fixes, or with `unsafe` all, and checks again until nothing changes. */
export function fix(input: string, options?: FixOptions): FixResult<string>;
export function fix(input: Uint8Array, options?: FixOptions): FixResult<Uint8Array>;
export function fix<T extends Input>(input: T, options?: FixOptions): FixResult<T>;
export function fix(input: Input, { unsafe = false, only, ...options }: FixOptions = {}): FixResult<Input> {
  if (typeof unsafe !== "boolean") throw new TypeError('The option "unsafe" must be true or false.');
  if (only !== undefined && (typeof only?.code !== "string" || typeof only.pointer !== "string")) {
    throw new TypeError('The option "only" must be an issue, or have its code and pointer.');
  }
  return callEngine(input, options, (engine) => {
    const outcome: FixOutcome = engine.exports.fix(unsafe, only?.code, only?.pointer);
    outcome.report = engine.report(engine.exports.fixedReport());
    const length = engine.exports.fixedOutput();
    if (length === 0) return { output: input, ...outcome };
    if (typeof input === "string") return { output: applyEdits(input, outcome.edits), ...outcome };
    return {
      output: isObjectInput(input) ? JSON.parse(engine.text(length)) : like(input, engine.bytes(length)),
      ...outcome,
    };
  });
}

/** Editing the caller's own string keeps even what UTF-8 cannot carry, such as half an emoji. */
function applyEdits(text: string, edits: TextEdit[]): string {
  let output = "";
  let copied = 0;
  for (const edit of edits) {
    output += text.slice(copied, edit.range.start.offset) + edit.text;
    copied = edit.range.end.offset;
  }
  return output + text.slice(copied);
}

/** The bytes in the input's own class, so that a Node `Buffer` yields one. */
function like(input: object, bytes: Uint8Array): object {
  if (!ArrayBuffer.isView(input)) return bytes.buffer;
  const type = input.constructor as unknown as { isBuffer?: unknown; from(buffer: ArrayBufferLike): object };
  return type.isBuffer ? type.from(bytes.buffer) : bytes;
}
