import type { InputKind } from "turnlint";
import type { Level, Review } from "./engine/review.js";

export const LEVELS: Level[] = ["error", "warning", "info", "gap"];

export const LEVEL_NOUNS: Record<Level, string> = {
  error: "error",
  warning: "warning",
  info: "note",
  gap: "coverage gap",
};

const KINDS: Record<Exclude<InputKind, "unknown">, string> = {
  plan: "a plan",
  trace: "a trace",
  transcript: "a transcript",
  request: "a request",
  response: "a response",
  stream: "a response stream",
  messages: "a list of messages",
  fragment: "a fragment of a request",
  "api-error": "an API error",
  "mcp-config": "an MCP configuration",
};

export function takenFor({ kind, form }: Review): string {
  if (kind === "unknown") return "Not in a form that turnlint reads";
  return `Read as ${KINDS[kind]}${form ? ` (${form})` : ""}`;
}

export function number(count: number): string {
  return count.toLocaleString("en");
}

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${number(count)} ${count === 1 ? noun : plural}`;
}

export function tally(counts: Review["counts"]): string {
  const found = LEVELS.filter((level) => counts[level] > 0);
  return found.map((level) => counted(counts[level], LEVEL_NOUNS[level])).join(", ") || "no issues";
}

export function fileSize(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} KB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
