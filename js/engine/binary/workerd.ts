// workerd compiles no bytes at run time. It imports the file as a compiled module.
import module from "../../generated/turnlint.wasm";

export async function load(): Promise<void> {}

export function compiled(): WebAssembly.Module {
  return module as WebAssembly.Module;
}
