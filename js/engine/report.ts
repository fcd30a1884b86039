// Builds a report from the numbers and text that src/wasm/report.rs wrote, in the same order.
import type { ExcerptLine, Gap, Issue, Position, Related, Report } from "../generated/types.js";

/** Each constant of the WebAssembly that has been read, by its address. All instances have the same. */
const constants = new Map<number, { size: number; text: string }>();

/** The report being read. It is plain state, since this runs on every check. */
let cells: Float64Array;
let cell = 0;
let text = "";
let character = 0;
let decode: (address: number, size: number) => string;

/** `memory` and `decodeAt` both read the instance that left a report at this address. */
export function readReport(memory: Float64Array, address: number, decodeAt: typeof decode): Report {
  cells = memory;
  cell = address / Float64Array.BYTES_PER_ELEMENT;
  decode = decodeAt;
  text = decode(number(), number());
  character = 0;

  const valid = number() > 0;
  const report: Report = { valid, kind: string(), issues: [], coverage_gaps: [], evidence: [], residual_risks: [] };
  const form = string();
  if (form) report.form = form;
  const skipped = number();
  if (skipped) report.skipped = skipped;
  const silenced = number();
  if (silenced) report.silenced = silenced;
  for (let left = number(); left > 0; left--) report.issues.push(issue());
  for (let left = number(); left > 0; left--) {
    report.coverage_gaps.push(placed<Gap>({ code: string(), message: string(), pointer: string() }));
  }
  for (let left = number(); left > 0; left--) {
    report.evidence.push({ id: string(), url: string(), read: string(), official: number() > 0 });
  }
  for (let left = number(); left > 0; left--) report.residual_risks.push({ topic: string(), statement: string() });

  // Or an instance that has been dropped would keep its memory.
  cells = NO_CELLS;
  decode = String;
  text = "";
  return report;
}

const NO_CELLS = new Float64Array(0);

function issue(): Issue {
  const issue = { code: string(), severity: string(), message: string(), help: string(), pointer: string() } as Issue;
  placed(issue);
  issue.related = [];
  for (let left = number(); left > 0; left--) issue.related.push(placed({ message: string(), pointer: string() }));
  issue.sources = [];
  for (let left = number(); left > 0; left--) issue.sources.push(string());
  const path = string();
  if (path) issue.api_path = path;
  const count = number();
  if (count) issue.count = count;
  if (number()) issue.fix = { grade: string(), title: string() };
  return issue;
}

function placed<T extends Related>(finding: T): T {
  if (number()) finding.range = { start: position(), end: position() };
  const lines = number();
  if (lines) finding.excerpt = Array.from({ length: lines }, line);
  return finding;
}

function position(): Position {
  return { offset: number(), line: number(), column: number() };
}

function line(): ExcerptLine {
  return { line: number(), before: string(), marked: string(), after: string() };
}

function string<T extends string>(): T {
  const length = number() | 0;
  if (length < 0) return constant(-length, number() | 0) as T;
  character += length;
  return text.slice(character - length, character) as T;
}

function constant(address: number, size: number): string {
  if (size === 0) return "";
  let known = constants.get(address);
  if (known?.size !== size) {
    known = { size, text: decode(address, size) };
    constants.set(address, known);
  }
  return known.text;
}

function number(): number {
  return cells[cell++] as number;
}
