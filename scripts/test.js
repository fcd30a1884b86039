// Builds, then runs every test: natively, in WebAssembly, and each *.test.js against the built package.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fromRoot, run } from "./lib/run.js";
import { buildPackage, buildPage } from "./lib/steps.js";
import { installPackages, WASM_TARGET } from "./lib/toolchain.js";

const TESTED_FOLDERS = ["js", "scripts", "tests", "www", "editors", "pkg-tests"];

/**
 * @param {string} folder
 * @returns {string[]}
 */
function testsIn(folder) {
  if (!existsSync(fromRoot(folder))) return [];
  return readdirSync(fromRoot(folder), { withFileTypes: true }).flatMap((entry) => {
    if (entry.isDirectory() && entry.name !== "node_modules") return testsIn(join(folder, entry.name));
    return /\.test\.m?js$/.test(entry.name) ? [join(folder, entry.name)] : [];
  });
}

await buildPackage();
buildPage();
installPackages(fromRoot("pkg-tests/hosts"));
run("cargo", ["test", "--quiet"]);
run("cargo", ["test", "--target", WASM_TARGET, "--test", "wasm"]);
run(process.execPath, ["--test", "--test-reporter=spec", ...TESTED_FOLDERS.flatMap(testsIn)]);
