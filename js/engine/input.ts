import type { Input, Options } from "./types.js";

/** Whether the input is an object, which has no text for ranges to index. */
export function isObjectInput(input: Input): boolean {
  return typeof input !== "string" && !ArrayBuffer.isView(input) && !isArrayBuffer(input);
}

/** Text or bytes. An object becomes what would go on the wire. */
export function toTransferable(input: Input): string | Uint8Array {
  if (typeof input === "string") return input;
  if (ArrayBuffer.isView(input)) return new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
  if (isArrayBuffer(input)) return new Uint8Array(input);
  if (typeof input !== "object" || input === null || typeof (input as Promise<unknown>).then === "function") {
    throw new TypeError(`The input must be a string, a Uint8Array, an object or an array, not ${typeName(input)}.`);
  }
  return JSON.stringify(input);
}

/** The options as the engine reads them: JSON, with the plan as text. */
export function optionsJson(options: Options): string {
  const { plan } = options;
  return JSON.stringify(plan === undefined || typeof plan === "string" ? options : { ...options, plan: toText(plan) });
}

function toText(input: Input): string {
  const content = toTransferable(input);
  return typeof content === "string" ? content : new TextDecoder().decode(content);
}

/** Unlike `instanceof`, this holds across realms such as a test runner's sandbox. */
function isArrayBuffer(value: unknown): value is ArrayBuffer {
  return typeName(value) === "ArrayBuffer";
}

function typeName(value: unknown): string {
  return Object.prototype.toString.call(value).slice("[object ".length, -1);
}
