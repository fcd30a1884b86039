import { buildPackage } from "./lib/steps.js";

await buildPackage();
// It imports npm packages, which may have been missing until now.
const { buildVsix } = await import("./lib/vsix.js");
await buildVsix();
