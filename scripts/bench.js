import { buildPackage } from "./lib/steps.js";

if (!process.argv.includes("--no-build")) await buildPackage();
await import("../bench/main.js");
