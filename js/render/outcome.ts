import type { FixOutcome } from "../generated/types.js";
import { counted, type Paint, printable } from "./text.js";

/** What was fixed in one file, what followed from that, and what is left and why. */
export function renderOutcome(file: string, outcome: Omit<FixOutcome, "edits">, isDone: boolean, paint: Paint): string {
  const { applied, side_effects, unfixed, report } = outcome;
  const verb = isDone ? "fixed" : "would fix";
  // `unfixed` has an entry for each error and warning, in their order.
  const left = report.issues.filter(({ severity }) => severity !== "info");
  const lines = [
    ...applied.map(({ code, grade, title, pointer }) => {
      return `${paint("green", `${verb}[${code}]`)} ${printable(pointer)}: ${title}${grade === "unsafe" ? " (unsafe)" : ""}`;
    }),
    ...side_effects.map(
      ({ title, count }) => `${paint("green", "also")}: ${title}${count > 1 ? ` (${count} times)` : ""}`,
    ),
    ...left.flatMap(({ severity, code, pointer, message, help, fix }, index) => [
      `${paint(severity === "error" ? "red" : "yellow", `${severity}[${code}]`)} ${printable(`${pointer}: ${message}`)}`,
      `  Not fixed: ${unfixed[index]?.message}. ${fix ? `The fix: ${fix.title}.` : printable(help)}`,
    ]),
  ];
  const fixes = applied.length > 0 ? `${verb} ${counted(applied.length, "issue")}` : "nothing changed";
  const summary = `${printable(file)}: ${fixes}, ${left.length > 0 ? `${left.length} left` : "no errors or warnings left"}.`;
  return `${[...lines, paint("bold", summary)].join("\n")}\n`;
}
