import { existsSync } from "node:fs";
import { fromRoot, runInstalled } from "./run.js";
import { installToolchain } from "./toolchain.js";
import { buildWasm } from "./wasm.js";

/**
 * Builds dist/. A quick build is barely optimized and has no type declarations.
 * @param {{ quick?: boolean }} options
 */
export async function buildPackage({ quick = false } = {}) {
  installToolchain();
  buildWasm({ quick });
  // These import npm packages, which were missing until now on a first run.
  const { bundle, emitDeclarations } = await import("./bundle.js");
  await bundle();
  if (quick) return;
  const { describeEngine, writeBuildInputs } = await import("./generate.js");
  await writeBuildInputs(describeEngine());
  emitDeclarations();
}

/** Builds www/dist from dist/. */
export function buildPage() {
  if (existsSync(fromRoot("www"))) runInstalled("vite/bin/vite.js", ["build", "www"]);
}
