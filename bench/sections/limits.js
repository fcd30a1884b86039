// The CLI on input past each limit, and on a long log.
import { appendFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { exchangeLines } from "../inputs/forms.js";
import { request, serverToolTurns } from "../inputs/generated.js";
import { SHAPES } from "../inputs/shapes.js";
import { printTable, rounded } from "../measure.js";
import { checkWithCli, fileWith } from "../processes.js";

const MEBIBYTE = 2 ** 20;
const OPENING = request({ messages: [] }).slice(0, -2);

/** @type {(opening: string, piece: string | Uint8Array, count: number) => string} */
function repeating(opening, piece, count) {
  const file = fileWith("input", opening);
  for (let done = 0; done < count; done++) appendFileSync(file, piece);
  return file;
}

/** @type {Record<string, () => string>} */
const INPUTS = {
  "a document of 600 MiB": () => repeating(`${OPENING}"`, "a".repeat(MEBIBYTE), 600),
  "33 million values": () => repeating(OPENING, "0,".repeat(1e6), 33),
  "nesting a million deep": () => repeating(OPENING, "[".repeat(1e6), 1),
  "a Python dump a million deep": () => repeating("{'model': 'claude-sonnet-4-6', 'messages': ", "[".repeat(1e6), 1),
  "gzip of 1 GiB": () => fileWith("input", gzipSync(Buffer.alloc(1024 * MEBIBYTE, " "), { level: 1 })),
  "a gzip body of 100 MiB": () => {
    const body = { base64_string: gzipSync(Buffer.alloc(100 * MEBIBYTE, " ")).toString("base64") };
    return fileWith("input", JSON.stringify([{ request: { uri: "https://api.anthropic.com/v1/messages", body } }]));
  },
  "YAML aliases of a billion values": () => {
    const levels = Array.from(
      { length: 9 },
      (_, level) => `a${level + 1}: &a${level + 1} [${Array(10).fill(`*a${level}`)}]`,
    );
    return fileWith("input", ["interactions:", "- request: {}", "a0: &a0 x", ...levels].join("\n"));
  },
  "10 million faulty messages": () => repeating(OPENING, "0,".repeat(1e6), 10),
  "300,000 findings": () => fileWith("input", SHAPES["orphan results"]?.(300_000) ?? ""),
  "a log of 2 GB, within the limits": () => {
    const lines = Buffer.from(exchangeLines(serverToolTurns(2e6)));
    return repeating("", lines, Math.ceil(2e9 / lines.length));
  },
};

export function run() {
  const rows = Object.entries(INPUTS).map(([name, write]) => {
    const { report, seconds, megabytes } = checkWithCli(write());
    const refused = report.issues.some(({ code }) => code === "limit-exceeded");
    return [name, { valid: report.valid, refused, seconds: rounded(seconds), "peak MB": Math.round(megabytes) }];
  });
  printTable("Limits", Object.fromEntries(rows));
}
