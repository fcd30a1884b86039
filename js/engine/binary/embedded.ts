// For Node, Bun and Deno. The binary travels inside the script, so that a bundler cannot leave it behind.
import base64 from "../../generated/turnlint.wasm";

let module: WebAssembly.Module | undefined;

export async function load(): Promise<void> {}

export function compiled(): WebAssembly.Module {
  module ??= new WebAssembly.Module(Buffer.from(base64 as string, "base64"));
  return module;
}
