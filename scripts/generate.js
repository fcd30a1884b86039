// Writes all that derives from the Rust source. With --check, fails instead if a committed file is stale.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { parseArgs } from "node:util";
import { fail, fromRoot } from "./lib/run.js";
import { buildPackage } from "./lib/steps.js";

/** Folders that hold nothing but generated files. */
const FOLDERS = ["docs/rules", "schemas"];

const { values: flags } = parseArgs({
  options: { check: { type: "boolean" }, "no-build": { type: "boolean" }, types: { type: "boolean" } },
});
if (!flags["no-build"] && !flags.types) await buildPackage({ quick: true });
const { describeEngine, schemaFiles, writeBuildInputs } = await import("./lib/generate.js");
const description = describeEngine();
await writeBuildInputs(description);
if (flags.types) process.exit(0);

const { rulePages } = await import("./lib/rule-pages.js");
const files = new Map([...schemaFiles(description), ...rulePages(description)]);
const present = FOLDERS.filter((folder) => existsSync(fromRoot(folder))).flatMap((folder) =>
  readdirSync(fromRoot(folder)).map((name) => `${folder}/${name}`),
);
const current = new Map(present.map((path) => [path, readFileSync(fromRoot(path), "utf8")]));
const stale = [...new Set([...files.keys(), ...present])].filter((path) => files.get(path) !== current.get(path));

if (flags.check && stale.length > 0) fail(`Run \`npm run generate\`. These are stale:\n${stale.join("\n")}`);
for (const path of stale) {
  const content = files.get(path);
  mkdirSync(dirname(fromRoot(path)), { recursive: true });
  if (content === undefined) rmSync(fromRoot(path));
  else writeFileSync(fromRoot(path), content);
}
