import { runInstalled } from "./lib/run.js";
import { buildPackage, buildPage } from "./lib/steps.js";

await buildPackage();
buildPage();
runInstalled("vite/bin/vite.js", ["preview", "www", ...process.argv.slice(2)]);
