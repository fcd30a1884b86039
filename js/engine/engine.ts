import { compiled } from "@engine/binary";
import { type Exports, instantiate } from "../generated/bindings.js";
import type { Report } from "../generated/types.js";
import { isObjectInput, optionsJson, toTransferable } from "./input.js";
import { readReport } from "./report.js";
import type { Input, Options } from "./types.js";

/** WebAssembly memory never shrinks, so the shared instance is dropped once it has grown past this. */
const KEPT_MEMORY = 96 * 2 ** 20;
/** Text up to this length gets room for its worst case, three bytes a character, in one go. */
const SHORT_TEXT = 2 ** 20;
/** The engine refuses far less, and could not hold much more. */
const MOST_BYTES = 2 ** 30;
const NO_OPTIONS = "{}";

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/**
 * One instance of the WebAssembly. Most calls share one through `callEngine`. Work that keeps state between calls
 * makes its own, and drops it after an error.
 */
export class Engine {
  readonly exports: Exports;
  readonly #memory: WebAssembly.Memory;
  /** Views of the memory, which turn empty when it grows. */
  #all = new Uint8Array(0);
  #cells = new Float64Array(0);
  #inbox = new Uint8Array(0);
  #options = NO_OPTIONS;
  #withoutRanges = false;
  readonly #decode = (address: number, size: number) =>
    size === 0 ? "" : decoder.decode(this.#all.subarray(address, address + size));

  constructor() {
    ({ exports: this.exports, memory: this.#memory } = instantiate(compiled()));
    this.exports.throwOnPanic();
  }

  /** Sets the options that exports read, unless they are already in force. Call it before `write`. */
  configure(options: Options | undefined, withoutRanges = false): void {
    const json = options === undefined ? NO_OPTIONS : optionsJson(options);
    if (json === this.#options && withoutRanges === this.#withoutRanges) return;
    this.write(json);
    this.exports.configure(withoutRanges);
    this.#options = json;
    this.#withoutRanges = withoutRanges;
  }

  /** Sets the input that exports read. */
  write(input: string | Uint8Array): void {
    if (typeof input === "string") {
      this.#writeText(input);
    } else {
      const bytes = input.length > MOST_BYTES ? input.subarray(0, MOST_BYTES) : input;
      this.#reserve(bytes.length).set(bytes);
      this.exports.commitInput(bytes.length, false);
    }
  }

  /** The report that an export left at this address. */
  report(address: number): Report {
    this.#view();
    return readReport(this.#cells, address, this.#decode);
  }

  /** What an export left with `reply_bytes`, as text. */
  text(length: number): string {
    return decoder.decode(this.#output(length));
  }

  /** A copy of what an export left with `reply_bytes`. */
  bytes(length: number): Uint8Array {
    return this.#output(length).slice();
  }

  get memorySize(): number {
    return this.#view().length;
  }

  #writeText(text: string): void {
    let rest = text;
    let length = 0;
    do {
      const room = rest.length <= SHORT_TEXT ? 3 * rest.length : Math.ceil(1.25 * rest.length);
      const inbox = this.#reserve(length + room);
      const { read, written } = encoder.encodeInto(rest, length === 0 ? inbox : inbox.subarray(length));
      length += written;
      this.exports.commitInput(length, true);
      rest = rest.slice(read);
    } while (rest.length > 0);
  }

  #reserve(capacity: number): Uint8Array {
    if (this.#inbox.length <= capacity) {
      const address = this.exports.reserveInput(capacity + 1);
      this.#inbox = this.#view().subarray(address, address + capacity + 1);
    }
    return this.#inbox;
  }

  #output(length: number): Uint8Array {
    const address = this.exports.outputAddress();
    return this.#view().subarray(address, address + length);
  }

  #view(): Uint8Array<ArrayBuffer> {
    if (this.#all.length === 0) {
      this.#all = new Uint8Array(this.#memory.buffer);
      this.#cells = new Float64Array(this.#memory.buffer);
    }
    return this.#all;
  }
}

let shared: Engine | undefined;

/**
 * Runs `call` on the shared instance, with the input and options in place:
 *
 *     callEngine(input, options, (engine) => engine.exports.rules())
 *
 * After a failure inside the engine, the next call gets a fresh instance.
 */
export function callEngine<T>(input: Input, options: Options | undefined, call: (engine: Engine) => T): T {
  const content = toTransferable(input);
  shared ??= new Engine();
  const engine = shared;
  try {
    engine.configure(options, isObjectInput(input));
    engine.write(content);
    return call(engine);
  } catch (error) {
    if (error instanceof TypeError) throw error;
    shared = undefined;
    throw engineFailure(error);
  } finally {
    if (engine.memorySize > KEPT_MEMORY) shared = undefined;
  }
}

export function engineFailure(cause: unknown): Error {
  const detail = cause instanceof Error ? cause.message : String(cause);
  if (detail === "out of memory")
    return new RangeError("This input needs more memory than turnlint can get. Split it.");
  return new Error(`turnlint failed on this input, which is a bug in turnlint: ${detail}`, { cause });
}
