import { type FileReport, type Finding, findings, headline } from "./findings.js";
import { printable } from "./text.js";

const COMMANDS = { error: "error", warning: "warning", info: "notice", gap: "notice" };

/** GitHub Actions workflow commands, which annotate a pull request. */
export function renderGithub(report: FileReport): string {
  return findings(report)
    .map((finding) => `::${COMMANDS[finding.severity]} ${properties(finding, report.file)}::${body(finding)}\n`)
    .join("");
}

function properties({ code, range }: Finding, file: string): string {
  const lines = range && { line: range.start.line, endLine: range.end.line };
  // GitHub takes columns only within one line.
  const isOneLine = range && range.start.line === range.end.line;
  const columns = isOneLine ? { col: range.start.column, endColumn: range.end.column } : undefined;
  return Object.entries({ title: `turnlint ${code}`, file, ...lines, ...columns })
    .map(([name, value]) => `${name}=${escapeData(String(value)).replace(/[:,]/g, encodeURIComponent)}`)
    .join(",");
}

function body(finding: Finding): string {
  return [headline(finding), finding.help ?? ""].filter(Boolean).map(escapeData).join("%0A");
}

function escapeData(text: string): string {
  return printable(text).replaceAll("%", "%25");
}
