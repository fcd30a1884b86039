// A diff to read, not to apply: secrets are masked, and long lines are cut down to what changes.
import { diffArrays } from "diff";
import { redact } from "../engine/check.js";
import type { TextEdit } from "../generated/types.js";
import { type Paint, printable } from "./text.js";

const CONTEXT_LINES = 2;
/** How much of a long line is shown on each side of a change. */
const MARGIN = 60;
const LONGEST_LINE = 600;
/** How far from a change the text is searched for a line's end, and for a secret's label. */
const REACH = 2000;
const MAX_HUNKS = 200;

/** Edits that are shown together, and the span of the text around them. */
interface Hunk {
  start: number;
  end: number;
  edits: TextEdit[];
}

export function renderDiff(file: string, text: string, edits: TextEdit[], paint: Paint): string {
  const all = hunksOf(text, edits);
  const lines = [
    paint("bold", `--- ${printable(file)}`),
    paint("bold", `+++ ${printable(file)} (fixed)`),
    ...all.slice(0, MAX_HUNKS).flatMap((hunk) => hunkLines(text, hunk, paint)),
    ...(all.length > MAX_HUNKS ? [`… and ${all.length - MAX_HUNKS} more places`] : []),
  ];
  return `${lines.join("\n")}\n\n`;
}

function hunksOf(text: string, edits: TextEdit[]): Hunk[] {
  const hunks: Hunk[] = [];
  for (const edit of edits) {
    const { start, end } = edit.range;
    const before = text.slice(Math.max(0, start.offset - REACH), start.offset);
    const after = text.slice(end.offset, end.offset + REACH);
    const from =
      start.offset -
      before
        .split("\n")
        .slice(-CONTEXT_LINES - 1)
        .join("\n").length;
    const to = end.offset + after.split("\n", CONTEXT_LINES + 1).join("\n").length;
    const last = hunks.at(-1);
    if (last && start.offset - (last.edits.at(-1) as TextEdit).range.end.offset <= MARGIN * 2) {
      last.end = to;
      last.edits.push(edit);
    } else {
      hunks.push({ start: from, end: to, edits: [edit] });
    }
  }
  return hunks;
}

function hunkLines(text: string, { start, end, edits }: Hunk, paint: Paint): string[] {
  let fixed = "";
  let copied = start;
  for (const edit of edits) {
    fixed += text.slice(copied, edit.range.start.offset) + edit.text;
    copied = edit.range.end.offset;
  }
  const old = linesOf(text.slice(start, end));
  const next = linesOf(fixed + text.slice(copied, end));
  const { line, column } = (edits[0] as TextEdit).range.start;
  const rows = [paint("cyan", `@@ line ${line}${column > LONGEST_LINE ? `, column ${column}` : ""} @@`)];
  const parts = diffArrays(old, next, { maxEditLength: 1000 }) ?? [
    { value: old, removed: true, added: false },
    { value: next, removed: false, added: true },
  ];
  for (const [index, { value, added, removed }] of parts.entries()) {
    const partner = parts[index + (added ? -1 : 1)];
    const others = partner && (added ? partner.removed : partner.added) ? partner.value : [];
    const shown = value.map((row, at) => printable(shorten(row, others.at(added ? at - value.length : at))));
    if (added || removed)
      rows.push(...shown.map((row) => paint(added ? "green" : "red", `${added ? "+" : "-"}${row}`)));
    else if (value.every((row) => row.length <= MARGIN * 3)) rows.push(...shown.map((row) => ` ${row}`));
  }
  return rows;
}

function linesOf(text: string): string[] {
  return redact(text).split(/\r?\n/);
}

/** Cuts a long line down to where it differs from `other`, and to a length that can be read. */
function shorten(line: string, other = ""): string {
  if (line.length <= MARGIN * 3) return line;
  let [head, tail] = [0, 0];
  const shortest = Math.min(line.length, other.length);
  while (head < shortest && line[head] === other[head]) head += 1;
  while (head + tail < shortest && line.at(-1 - tail) === other.at(-1 - tail)) tail += 1;
  const [start, end] = [Math.max(0, head - MARGIN), line.length - Math.max(0, tail - MARGIN)];
  const part = `${start > 0 ? "…" : ""}${line.slice(start, end)}${end < line.length ? "…" : ""}`;
  return part.length <= LONGEST_LINE ? part : `${part.slice(0, LONGEST_LINE - MARGIN)} … ${part.slice(-MARGIN)}`;
}
