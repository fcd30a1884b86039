// npm runs this before packing, and when another project installs from a git URL. Both need dist/.
// It also runs after `npm install` in this folder, which does not.
import { resolve } from "node:path";
import { root } from "./lib/run.js";
import { buildPackage } from "./lib/steps.js";

const isPacking = ["pack", "publish"].includes(process.env.npm_command ?? "");
const isDependency = resolve(process.env.npm_config_local_prefix ?? root) !== resolve(root);
if (isPacking || isDependency) await buildPackage();
