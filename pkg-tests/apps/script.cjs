const turnlint = require("turnlint");

import("./verdict.js").then(({ verdict }) => verdict(turnlint)).then(console.log);
