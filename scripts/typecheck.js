// Runs `tsc --strict` on every folder that has a tsconfig.json. Needs a build, and `npm run generate` after a quick one.
import { run, runInstalled } from "./lib/run.js";

const listing = run("git", ["ls-files", "--cached", "--others", "--exclude-standard", "*tsconfig.json"], {
  capture: true,
});
for (const project of listing.trim().split("\n")) {
  runInstalled("typescript/bin/tsc", ["--project", project, "--noEmit", "--emitDeclarationOnly", "false"]);
}
