// Checks a stuck conversation, and repairs it.
import { readFileSync } from "node:fs";
import { check, fix, renderPretty } from "turnlint";

const text = readFileSync(new URL("../inputs/stuck-conversation.json", import.meta.url), "utf8");
console.log(renderPretty(check(text, { excerpts: true }), { file: "stuck-conversation.json" }));

const { applied, report } = fix(text, { unsafe: true });
for (const { title } of applied) console.log(`Applied: ${title}`);
console.log(`Valid now: ${report.valid}`);
