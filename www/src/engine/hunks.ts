// A fix's edits, each with a little of the text around it.
import type { TextEdit } from "turnlint";

const MOST_HUNKS = 30;
const MOST_EDITS_IN_A_HUNK = 20;
const CONTEXT_LINES = 2;
const CONTEXT_CHARS = 160;
const LONGEST_PIECE = 1600;

export interface Piece {
  change: "kept" | "removed" | "added";
  text: string;
}

export interface Hunk {
  line: number;
  pieces: Piece[];
}

/** The first hunks, and how many edits they leave out. */
export function hunksOf(text: string, edits: TextEdit[]): { hunks: Hunk[]; unshown: number } {
  const groups = groupsOf(edits).slice(0, MOST_HUNKS);
  return { hunks: groups.map((group) => hunkOf(text, group)), unshown: edits.length - groups.flat().length };
}

function groupsOf(edits: TextEdit[]): TextEdit[][] {
  const groups: TextEdit[][] = [];
  for (const edit of edits) {
    const group = groups.at(-1) ?? [];
    const gap = edit.range.start.offset - (group.at(-1)?.range.end.offset ?? Number.NEGATIVE_INFINITY);
    if (gap <= CONTEXT_CHARS && group.length < MOST_EDITS_IN_A_HUNK) group.push(edit);
    else groups.push([edit]);
  }
  return groups;
}

function hunkOf(text: string, group: TextEdit[]): Hunk {
  const start = group[0]?.range.start ?? { offset: 0, line: 1 };
  const pieces: Piece[] = [{ change: "kept", text: contextBefore(text, start.offset) }];
  let done = start.offset;
  for (const { range, text: added } of group) {
    pieces.push(
      { change: "kept", text: text.slice(done, range.start.offset) },
      { change: "removed", text: shortened(text.slice(range.start.offset, range.end.offset)) },
      { change: "added", text: shortened(added) },
    );
    done = range.end.offset;
  }
  pieces.push({ change: "kept", text: contextAfter(text, done) });
  return { line: start.line, pieces: pieces.filter((piece) => piece.text !== "") };
}

function contextBefore(text: string, offset: number): string {
  const lines = text.slice(Math.max(0, offset - CONTEXT_CHARS), offset).split("\n");
  const isCut = offset > CONTEXT_CHARS && lines.length <= CONTEXT_LINES + 1;
  return (isCut ? "…" : "") + lines.slice(-CONTEXT_LINES - 1).join("\n");
}

function contextAfter(text: string, offset: number): string {
  const lines = text.slice(offset, offset + CONTEXT_CHARS).split("\n");
  const isCut = offset + CONTEXT_CHARS < text.length && lines.length <= CONTEXT_LINES + 1;
  return lines.slice(0, CONTEXT_LINES + 1).join("\n") + (isCut ? "…" : "");
}

function shortened(text: string): string {
  if (text.length <= LONGEST_PIECE) return text;
  const half = LONGEST_PIECE / 2;
  return `${text.slice(0, half)} … ${text.length - LONGEST_PIECE} more characters … ${text.slice(-half)}`;
}
