// npm run bench -- [--recordings FOLDER] [--rounds N] [--no-build]
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import { check } from "turnlint";
import { fromRoot } from "../scripts/lib/run.js";
import { clientCalls, everydayRequests, serverToolTurns } from "./inputs/generated.js";
import { recordedRequests } from "./inputs/recorded.js";
import { medianTimes } from "./measure.js";
import { compilePeer } from "./peer.js";

const SIZE_LIMIT = 300_000;

const { values: flags } = parseArgs({
  options: {
    recordings: { type: "string" },
    rounds: { type: "string", default: "15" },
    "no-build": { type: "boolean" },
  },
});

const workloads = [
  flags.recordings
    ? { name: "Recorded requests", texts: recordedRequests(flags.recordings), target: 2 }
    : { name: "Everyday requests", texts: everydayRequests(1000), target: 2 },
  { name: "2 MB of server-tool turns", texts: [serverToolTurns(2e6)], target: 1.3 },
  { name: "2 MB of small client calls", texts: [clientCalls(2e6)], target: 2 },
];

const peer = await compilePeer();
console.log(`Node ${process.versions.node}, ${cpus()[0]?.model}. \`check\` on strings against JSON.parse plus Ajv.`);
console.table(Object.fromEntries(workloads.map((workload) => [workload.name, compare(workload)])));

const size = gzipSync(readFileSync(fromRoot("dist/turnlint.wasm")), { level: 9 }).length;
console.log(`WebAssembly: ${(size / 1000).toFixed(1)} KB gzipped, of at most ${SIZE_LIMIT / 1000} KB`);
if (size > SIZE_LIMIT) process.exitCode = 1;

/** @param {{ texts: string[], target: number }} workload */
function compare({ texts, target }) {
  const bytes = texts.reduce((sum, text) => sum + Buffer.byteLength(text), 0);
  const times = medianTimes(
    { peer: () => texts.map(peer), turnlint: () => texts.map((text) => check(text)) },
    Number(flags.rounds),
  );
  const ratio = times.peer / times.turnlint;
  return {
    inputs: texts.length,
    // Ajv stops at its first complaint, so an input that it rejects is cheap for it.
    "Ajv accepts": texts.filter(peer).length,
    "with issues": texts.filter((text) => check(text).issues.length > 0).length,
    "peer MB/s": Math.round(bytes / 1000 / times.peer),
    "turnlint MB/s": Math.round(bytes / 1000 / times.turnlint),
    ratio: Number(ratio.toFixed(2)),
    target,
    met: ratio >= target,
  };
}
