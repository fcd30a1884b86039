// Each target of docs/performance.md, as a ratio to its peer.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { check } from "turnlint";
import { fromRoot } from "../../scripts/lib/run.js";
import { startPeerService, startServer } from "../editor.js";
import { clientCalls, everydayRequests, serverToolTurns } from "../inputs/generated.js";
import { recordedRequests } from "../inputs/recorded.js";
import { medianTimes, printTable, rounded } from "../measure.js";
import { compilePeer } from "../peer.js";
import { CLI, fileWith, node } from "../processes.js";

const SIZE_TARGET = 300_000;

/** @param {import("../measure.js").Setup} setup */
export async function run({ recordings, rounds }) {
  /** @type {Record<string, object>} */
  const rows = {};
  /** @type {(name: string, target: number, peer: () => unknown, turnlint: () => unknown) => Promise<void>} */
  const compare = async (name, target, peer, turnlint) => {
    const times = await medianTimes({ peer, turnlint }, rounds);
    const ratio = times.peer / times.turnlint;
    const ms = { "peer ms": rounded(times.peer), "turnlint ms": rounded(times.turnlint) };
    rows[name] = { ...ms, ratio: rounded(ratio), target, met: ratio >= target };
  };

  const peer = await compilePeer();
  const [everyday, turns, calls] = [everydayRequests(1000), serverToolTurns(2e6), clientCalls(2e6)];
  /** @type {(name: string, target: number, texts: string[]) => Promise<void>} */
  const onStrings = (name, target, texts) =>
    compare(
      name,
      target,
      () => texts.filter(peer),
      () => texts.filter((text) => check(text).valid),
    );
  if (recordings) await onStrings("Recorded requests, strings", 2, recordedRequests(recordings));
  await onStrings("Generated everyday requests, strings", 2, everyday);
  await onStrings("2 MB of server-tool turns, string", 1.3, [turns]);
  await onStrings("2 MB of small client calls, string", 4, [calls]);

  const bytes = Buffer.from(turns);
  await compare(
    "2 MB of server-tool turns, bytes",
    4,
    () => peer(bytes.toString()),
    () => check(bytes),
  );
  for (const [name, text] of Object.entries({ "server-tool turns": turns, "small client calls": calls })) {
    const object = JSON.parse(text);
    await compare(
      `2 MB of ${name}, object`,
      1 / 2,
      () => JSON.stringify(object),
      () => check(object),
    );
    const indented = JSON.stringify(object, null, 1);
    const server = await startServer(indented);
    await compare(`2 MB of ${name}, diagnostics`, 10, await startPeerService(indented), server.diagnose);
    server.stop();
  }
  const small = fileWith("small.json", everyday[0] ?? "");
  await compare(
    "The CLI on one small file",
    1 / 1.6,
    () => node(["-e", "0"]),
    () => node([CLI, small]),
  );
  printTable("Targets. A ratio is the peer's time over turnlint's.", rows);

  const size = gzipSync(readFileSync(fromRoot("dist/turnlint.wasm")), { level: 9 }).length;
  const verdict = size <= SIZE_TARGET ? "met" : "missed";
  console.log(`WebAssembly: ${rounded(size / 1000)} KB gzipped. The target of ${SIZE_TARGET / 1000} KB is ${verdict}.`);
}
