import type { EngineOptions } from "../generated/types.js";

/** Text in any form that turnlint reads, its bytes, or an object or array as it would go to `JSON.stringify`. */
export type Input = string | Uint8Array | object;

export interface Options extends Omit<EngineOptions, "plan"> {
  /** A plan to hold the input to, as text or as an object. */
  plan?: string | object;
}

/** The address of turnlint.wasm, its bytes, or a `WebAssembly.Module` compiled from them. */
export type BinarySource = string | URL | Uint8Array | ArrayBuffer | object;
