import { parseArgs } from "node:util";
import { buildPackage, buildPage } from "./lib/steps.js";

const { quick } = parseArgs({ options: { quick: { type: "boolean", default: false } } }).values;
await buildPackage({ quick });
if (!quick) buildPage();
