import * as turnlint from "turnlint";
import { verdict } from "./verdict.js";

verdict(turnlint).then(console.log);
