// Compiles the engine to js/generated/turnlint.wasm, with its bindings beside it.
import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { fromRoot, root, run, runInstalled } from "./run.js";
import { WASM_TARGET } from "./toolchain.js";

/** What Rust's target emits, with simd128. */
const FEATURES = [
  "simd",
  "bulk-memory",
  "bulk-memory-opt",
  "multivalue",
  "mutable-globals",
  "nontrapping-float-to-int",
  "reference-types",
  "sign-ext",
];

/** Like functions compress better side by side. The stack ends at address 0, and no call goes so deep. */
const PASSES = ["--low-memory-unused", "--zero-filled-memory", "-O2", "--reorder-functions-by-name"];

/** @param {{ quick: boolean }} options */
export function buildWasm({ quick }) {
  const profile = quick ? "quick" : "release";
  const folder = resolve(root, process.env.CARGO_TARGET_DIR ?? "target", WASM_TARGET, profile);
  run("cargo", [
    "rustc",
    "--lib",
    "--crate-type",
    "cdylib",
    "--target",
    WASM_TARGET,
    "--profile",
    profile,
    ...(quick ? [] : withoutHomePath()),
  ]);

  const bound = join(folder, "bound");
  run("wasm-bindgen", ["--target", "no-modules", "--out-dir", bound, join(folder, "turnlint.wasm")]);

  mkdirSync(fromRoot("js/generated"), { recursive: true });
  writeBindings(bound);
  const binary = join(bound, "turnlint_bg.wasm");
  copyFileSync(quick ? binary : optimize(binary), fromRoot("js/generated/turnlint.wasm"));
}

/** Panic messages name source files, which would put the builder's home folder in the package. */
function withoutHomePath() {
  const flag = `--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), ".cargo")}=`;
  return ["--config", `target.${WASM_TARGET}.rustflags=${JSON.stringify([flag])}`];
}

/**
 * Wraps wasm-bindgen's glue, which serves one instance for ever, in a function that makes a new one on each call.
 * @param {string} bound
 */
function writeBindings(bound) {
  const glue = readFileSync(join(bound, "turnlint.js"), "utf8");
  writeFileSync(
    fromRoot("js/generated/bindings.js"),
    `export function instantiate(module) {
${glue}
return { exports: wasm_bindgen, memory: wasm_bindgen.initSync({ module }).memory };
}
`,
  );
  writeFileSync(
    fromRoot("js/generated/bindings.d.ts"),
    `${readFileSync(join(bound, "turnlint.d.ts"), "utf8")}
export type Exports = typeof wasm_bindgen;
export function instantiate(module: WebAssembly.Module): { exports: Exports; memory: WebAssembly.Memory };
`,
  );
}

/**
 * Runs wasm-opt, which is slow, unless it has seen this binary and these flags before.
 * @param {string} binary
 */
function optimize(binary) {
  const flags = [...PASSES, "--strip-debug", "--strip-producers", ...FEATURES.map((feature) => `--enable-${feature}`)];
  const digest = createHash("sha256").update(readFileSync(binary)).update(flags.join()).digest("hex");
  const optimized = `${binary}.${digest.slice(0, 16)}`;
  if (!existsSync(optimized)) runInstalled("binaryen/bin/wasm-opt", [binary, ...flags, "--output", optimized]);
  return optimized;
}
