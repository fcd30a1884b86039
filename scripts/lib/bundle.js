// Bundles each js/*.ts, which are the package's entries, for each runtime, and the CLI.
import { chmodSync, copyFileSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { fromRoot, root, runInstalled } from "./run.js";

/** @type {import("esbuild").BuildOptions} */
export const COMMON = {
  absWorkingDir: root,
  bundle: true,
  packages: "external",
  target: "es2022",
  logLevel: "warning",
  define: { VERSION: JSON.stringify(JSON.parse(readFileSync(fromRoot("package.json"), "utf8")).version) },
};

/**
 * Says how a bundle gets the WebAssembly.
 * @param {"browser" | "workerd" | "file" | "embedded"} name a file in js/engine/binary/
 * @returns {import("esbuild").Plugin}
 */
export function binaryFrom(name) {
  return redirect(/^@engine\/binary$/, { path: fromRoot(`js/engine/binary/${name}.ts`) });
}

/**
 * @param {RegExp} filter
 * @param {import("esbuild").OnResolveResult} target
 * @returns {import("esbuild").Plugin}
 */
function redirect(filter, target) {
  return { name: "redirect", setup: (build) => build.onResolve({ filter }, () => target) };
}

export async function bundle() {
  rmSync(fromRoot("dist"), { recursive: true, force: true });
  const entries = readdirSync(fromRoot("js")).filter((name) => name.endsWith(".ts"));
  const library = { ...COMMON, entryPoints: entries.map((name) => `js/${name}`) };
  /** @type {import("esbuild").BuildOptions} */
  const modules = { ...library, format: "esm", splitting: true };
  const sharedBinary = redirect(/^@engine\/binary$/, { path: "./binary.cjs", external: true });
  const importedBinary = redirect(/\.wasm$/, { path: "../turnlint.wasm", external: true });

  await Promise.all([
    build({ ...modules, outdir: "dist/browser", plugins: [binaryFrom("browser")] }),
    build({ ...modules, outdir: "dist/workerd", plugins: [binaryFrom("workerd"), importedBinary] }),
    build({ ...modules, outdir: "dist/node", platform: "node", plugins: [sharedBinary] }),
    build({
      ...library,
      outdir: "dist/node",
      platform: "node",
      outExtension: { ".js": ".cjs" },
      plugins: [sharedBinary],
    }),
    build({
      ...COMMON,
      entryPoints: ["js/engine/binary/embedded.ts"],
      outfile: "dist/node/binary.cjs",
      platform: "node",
      loader: { ".wasm": "base64" },
    }),
    // CommonJS, because starting Node's module loader would cost more than checking a file does.
    build({
      ...COMMON,
      entryPoints: ["js/cli/main.ts"],
      outfile: "dist/cli.cjs",
      platform: "node",
      supported: { "dynamic-import": false },
      plugins: [binaryFrom("file")],
    }),
  ]);
  copyFileSync(fromRoot("js/generated/turnlint.wasm"), fromRoot("dist/turnlint.wasm"));
  chmodSync(fromRoot("dist/cli.cjs"), 0o755);
}

/** Type-checks js/, and writes its declarations once as ES modules and once as CommonJS. */
export function emitDeclarations() {
  runInstalled("typescript/bin/tsc", []);
  cpSync(fromRoot("dist/types/esm"), fromRoot("dist/types/cjs"), { recursive: true });
  writeFileSync(fromRoot("dist/types/cjs/package.json"), '{ "type": "commonjs" }\n');
}
