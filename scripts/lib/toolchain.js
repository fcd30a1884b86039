// Installs what a build needs and this machine lacks. Imports no npm package, as none may be there yet.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { delimiter } from "node:path";
import { fail, fromRoot, run } from "./run.js";

export const WASM_TARGET = "wasm32-unknown-unknown";

export function installToolchain() {
  installPackages(fromRoot());
  installWasmTarget();
  installWasmBindgen();
}

/** @param {string} folder one with a package.json and its lock */
export function installPackages(folder) {
  const { dependencies, devDependencies } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const names = Object.keys({ ...dependencies, ...devDependencies });
  if (names.every((name) => existsSync(`${folder}/node_modules/${name}`))) return;
  console.log(`Installing npm packages in ${folder}`);
  run("npm", ["ci", "--include=dev", "--no-audit", "--no-fund"], { cwd: folder });
}

function installWasmTarget() {
  const libraries = ask("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]);
  if (libraries === undefined) fail("Building turnlint needs Rust. Install it from https://rustup.rs and try again.");
  if (existsSync(libraries)) return;
  console.log(`Adding the ${WASM_TARGET} target to your Rust toolchain, outside this project`);
  run("rustup", ["target", "add", WASM_TARGET]);
}

/** The program's version must equal the crate's. */
function installWasmBindgen() {
  const version = /name = "wasm-bindgen"\s+version = "(.+)"/.exec(readFileSync(fromRoot("Cargo.lock"), "utf8"))?.[1];
  process.env.PATH = `${fromRoot(".tools/bin")}${delimiter}${process.env.PATH}`;
  if (ask("wasm-bindgen", ["--version"]) === `wasm-bindgen ${version}`) return;
  console.log(`Building wasm-bindgen ${version} into .tools/, which takes a few minutes once`);
  run("cargo", ["install", `wasm-bindgen-cli@${version}`, "--locked", "--debug", "--force", "--root", ".tools"]);
}

/**
 * @param {string} program
 * @param {string[]} args
 * @returns {string | undefined} its output, unless it is missing or fails
 */
function ask(program, args) {
  const { status, stdout } = spawnSync(program, args, { cwd: fromRoot(), encoding: "utf8" });
  return status === 0 ? stdout.trim() : undefined;
}
