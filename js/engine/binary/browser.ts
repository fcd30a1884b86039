import type { BinarySource } from "../types.js";

let module: WebAssembly.Module | undefined;
let loading: Promise<void> | undefined;

export function load(source?: BinarySource): Promise<void> {
  loading ??= compile(source ?? new URL("../turnlint.wasm", import.meta.url)).then(
    (result) => {
      module = result;
    },
    (error) => {
      loading = undefined;
      throw error;
    },
  );
  return loading;
}

export function compiled(): WebAssembly.Module {
  if (!module) throw new Error("turnlint is not loaded yet. In a browser, `await init()` first.");
  return module;
}

async function compile(source: BinarySource): Promise<WebAssembly.Module> {
  if (source instanceof WebAssembly.Module) return source;
  if (typeof source !== "string" && !(source instanceof URL)) return WebAssembly.compile(source as BufferSource);
  const response = await fetch(source);
  if (!response.ok) throw new Error(`turnlint could not load ${source}: status ${response.status}`);
  return WebAssembly.compile(await response.arrayBuffer());
}
