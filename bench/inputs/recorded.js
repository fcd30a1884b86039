import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/**
 * The request bodies in a folder of JSON Lines transcripts, each as it went on the wire.
 * @param {string} folder
 */
export function recordedRequests(folder) {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".jsonl"));
  const lines = files.sort().flatMap((name) => readFileSync(join(folder, name), "utf8").split("\n").filter(Boolean));
  const bodies = lines.map((line) => JSON.parse(line).request?.body).filter((body) => body?.messages);
  if (bodies.length === 0) throw new Error(`${folder} holds no .jsonl transcript with a request`);
  return bodies.map((body) => JSON.stringify(body));
}
