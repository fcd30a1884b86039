import * as turnlint from "turnlint";
import { verdict } from "./verdict.js";

export default { test: async () => console.log(await verdict(turnlint)) };
