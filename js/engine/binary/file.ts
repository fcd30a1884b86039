// For the CLI, which starts fastest from the plain file beside it.
import { readFileSync } from "node:fs";
import { join } from "node:path";

let module: WebAssembly.Module | undefined;

export async function load(): Promise<void> {}

export function compiled(): WebAssembly.Module {
  module ??= new WebAssembly.Module(readFileSync(join(__dirname, "turnlint.wasm")));
  return module;
}
