// npm run bench -- [SECTION]... [--recordings FOLDER] [--rounds N] [--no-build]
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { fail } from "../scripts/lib/run.js";

/** The last two take minutes, and run only when named. */
const SECTIONS = ["targets", "features", "forms", "scaling", "limits", "page"];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    recordings: { type: "string" },
    rounds: { type: "string", default: "21" },
    "no-build": { type: "boolean" },
  },
});
if (!positionals.every((name) => SECTIONS.includes(name))) fail(`The sections are ${SECTIONS.join(", ")}.`);

console.log(`Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0]?.model}`);
for (const name of positionals.length > 0 ? positionals : SECTIONS.slice(0, -2)) {
  const { run } = await import(`./sections/${name}.js`);
  await run({ recordings: values.recordings, rounds: Number(values.rounds) });
}
