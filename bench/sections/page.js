import { run as runProgram } from "../../scripts/lib/run.js";
import { buildPage } from "../../scripts/lib/steps.js";

export function run() {
  buildPage();
  runProgram(process.execPath, ["www/test/measure.js"]);
}
