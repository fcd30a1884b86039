// Tests the extension in a real VS Code and the language server in a real Neovim.
import { spawnSync } from "node:child_process";
import { delimiter } from "node:path";
import { fail, fromRoot, run } from "./lib/run.js";
import { buildPackage } from "./lib/steps.js";

const EDITORS = ["code-server", "nvim"];
const PREFIX = fromRoot(".tools/editors");

/** @param {string} program */
const isInstalled = (program) => spawnSync(program, ["--version"]).status === 0;

function installEditors() {
  // First on PATH, since conda-forge's code-server runs on whichever `node` it finds there.
  process.env.PATH = `${PREFIX}/bin${delimiter}${process.env.PATH}`;
  if (EDITORS.every(isInstalled)) return;
  if (!isInstalled("micromamba")) fail(`These tests need ${EDITORS.join(" and ")} on PATH, or micromamba to get them.`);
  console.log(`Installing ${EDITORS.join(" and ")} from conda-forge into .tools/`);
  run("micromamba", ["create", "--yes", "--quiet", "--prefix", PREFIX, "--channel", "conda-forge", ...EDITORS]);
}

await buildPackage();
const { buildVsix } = await import("./lib/vsix.js");
process.env.TURNLINT_VSIX = await buildVsix();
installEditors();
const tests = ["editors/test/neovim.js", "editors/test/vscode.js"];
run(process.execPath, ["--test", "--test-reporter=spec", "--test-concurrency=1", ...tests]);
