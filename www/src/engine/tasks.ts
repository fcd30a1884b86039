// All that the worker does. A task's text is null when it is about the held file.
import { check, explain, type FixOptions, fix, init, type Options, renderPretty, rules, timeline } from "turnlint";
import { formatJson } from "./format.js";
import { HeldFile } from "./held.js";
import { hunksOf } from "./hunks.js";
import { conversationAt, pictureOf } from "./picture.js";
import { reviewOf } from "./review.js";

export type Subject = string | null;

export type FixChoice = Pick<FixOptions, "unsafe" | "only">;

let held = new HeldFile(new Uint8Array());
/** The result of the fix last previewed, until it is applied. */
let proposed: Uint8Array | undefined;
/** Earlier versions of the held file. The browser may keep a Blob on disk. */
const earlier: Blob[] = [];

const inputOf = (text: Subject) => text ?? held.bytes;
const timelineOf = (text: Subject) => (text === null ? held.timeline : timeline(text));
const blobOf = (bytes: Uint8Array) => new Blob([bytes as Uint8Array<ArrayBuffer>]);

async function hold(file: Blob): Promise<void> {
  held = new HeldFile(new Uint8Array(await file.arrayBuffer()));
}

function previewFix(text: Subject, options: Options, choice: FixChoice) {
  const { output, applied, side_effects, unfixed, edits, report } = fix(inputOf(text), { ...options, ...choice });
  proposed = typeof output === "string" ? undefined : output;
  const changes = edits.map(({ range, text }) => ({ from: range.start.offset, to: range.end.offset, insert: text }));
  const repairs = new Map<string, { title: string; grade: string; count: number }>();
  for (const { title, grade } of applied)
    repairs.set(title, { title, grade, count: 1 + (repairs.get(title)?.count ?? 0) });
  return {
    ...hunksOf(text ?? held.text, edits),
    changes: text === null ? [] : changes,
    repairs: [...repairs.values()],
    sideEffects: side_effects,
    fixed: applied.length,
    heldBack: unfixed.filter(({ reason }) => reason === "unsafe").length,
    left: reviewOf(report).counts,
  };
}

export type FixPreview = ReturnType<typeof previewFix>;

export const tasks = {
  start: (module: WebAssembly.Module) => init(module),
  rules: () => rules(),
  explain: (text: string) => explain(text).map(({ code }): string => code),
  format: formatJson,
  review: (text: Subject, options: Options) => reviewOf(check(inputOf(text), options)),
  picture: (text: Subject, position: number) => pictureOf(timelineOf(text), position),
  pictureAt(text: Subject, offset: number) {
    const whole = timelineOf(text);
    return pictureOf(whole, conversationAt(whole, offset));
  },
  reportAsJson: (text: Subject, options: Options) => new Blob([JSON.stringify(check(inputOf(text), options), null, 2)]),
  reportAsText(text: Subject, options: Options) {
    const report = check(inputOf(text), { ...options, excerpts: true });
    return renderPretty(report, { file: options.filename }) || "No issues.\n";
  },
  previewFix,
  hold,
  excerpt: (around: number) => held.excerpt(around),
  heldContent: () => blobOf(held.bytes),
  applyToHeld() {
    if (!proposed) return;
    earlier.push(blobOf(held.bytes));
    [held, proposed] = [new HeldFile(proposed), undefined];
  },
  async undoInHeld() {
    const version = earlier.pop();
    if (version) await hold(version);
  },
};

export type Tasks = typeof tasks;
