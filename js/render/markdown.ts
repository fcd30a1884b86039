import type { Evidence, PlanDescription, PlanEntry, Risk } from "../generated/types.js";
import { type FileReport, type Finding, findings, headline } from "./findings.js";
import { counted, printable } from "./text.js";

/** A report, with what the plan says if the file is one. */
export type Reviewed = FileReport & { plan?: PlanDescription };

/** One page for a security review: verdicts, each file's plan and findings, then the risks and sources of them all. */
export function renderMarkdown(reports: Reviewed[], version: string): string {
  const passes = reports.length > 0 && reports.every(({ valid }) => valid);
  const risks = distinct(reports.flatMap(({ residual_risks }) => residual_risks));
  risks.sort((first, second) => first.topic.localeCompare(second.topic));
  const evidence = distinct(reports.flatMap(({ evidence }) => evidence));
  const blocks = [
    "# turnlint report",
    `**Verdict: ${passes ? "pass" : "fail"}.** Checked offline by turnlint ${version}.`,
    table(["File", "Kind", "Verdict", "Findings"], reports.map(summaryRow)),
    ...reports.flatMap(fileSection),
    ...section("## Residual risks", ["Topic", "What stays yours to manage"], risks.map(riskRow)),
    ...section("## Evidence", ["Source", "Address", "Read", "Official"], evidence.map(evidenceRow)),
  ];
  return `${blocks.join("\n\n")}\n`;
}

function summaryRow(report: Reviewed): string[] {
  const nouns = { error: "error", warning: "warning", info: "note", gap: "coverage gap" };
  const counts = Object.entries(nouns).flatMap(([level, noun]) => {
    const { length } = findings(report).filter(({ severity }) => severity === level);
    return length > 0 ? [counted(length, noun)] : [];
  });
  if (report.silenced) counts.push(`${report.silenced} silenced`);
  return [code(report.file), report.kind, report.valid ? "pass" : "**fail**", counts.join(", ") || "none"];
}

function fileSection(report: Reviewed): string[] {
  const { plan } = report;
  const issues = findings(report).filter(({ severity }) => severity !== "gap");
  const gaps = findings(report).filter(({ severity }) => severity === "gap");
  const models = plan?.models.length ? [["models", plan.models.map(code).join(", ")]] : [];
  const settings = plan?.settings.filter(({ name }) => name !== "models").map(entryRow) ?? [];
  const parts = [
    ...section("### Governance", ["Setting", "Value"], [...models, ...settings]),
    ...section("### Tools", ["Name", "Definition"], plan?.tools.map(entryRow) ?? []),
    ...section("### Issues", ["Severity", "Code", "Place", "Finding", "Remedy", "Sources"], issues.map(issueRow)),
    ...section("### Coverage gaps", ["Code", "Place", "What no source settles"], gaps.map(gapRow)),
  ];
  return parts.length > 0 ? [`## ${code(report.file)}`, ...parts] : [];
}

function entryRow({ name, json }: PlanEntry): string[] {
  // With spaces, a long value can wrap.
  return [code(name), code(JSON.stringify(JSON.parse(json), null, 1).replace(/\n */g, " "))];
}

function issueRow(issue: Finding): string[] {
  return [issue.severity, ...gapRow(issue), prose(issue.help ?? ""), issue.sources?.join(", ") ?? ""];
}

function gapRow(finding: Finding): string[] {
  const place = [finding.range && `line ${finding.range.start.line}`, finding.pointer && code(finding.pointer)];
  return [code(finding.code), place.filter(Boolean).join(", "), prose(headline(finding))];
}

function riskRow({ topic, statement }: Risk): string[] {
  return [topic, prose(statement)];
}

function evidenceRow({ id, url, read, official }: Evidence): string[] {
  return [id, `<${url}>`, read, official ? "yes" : "no"];
}

function section(heading: string, header: string[], rows: string[][]): string[] {
  return rows.length > 0 ? [heading, table(header, rows)] : [];
}

function table(header: string[], rows: string[][]): string {
  return [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

/** A message quotes names in backticks. All else in it is escaped, since a name may hold a backtick of its own. */
function prose(text: string): string {
  const parts = printable(text).split("`");
  const escaped = (part: string) => part.replace(/[\\|*_<>[\]&~!#@$]|:(?=\/\/)|(?<=www)\./gi, "\\$&");
  return parts.map((part, index) => (index % 2 === 1 ? code(part) : escaped(part))).join("");
}

/** A code span that nothing inside it can end, nor the cell around it. */
function code(text: string): string {
  const content = printable(text).replace(/(\\*)\|/g, "$1$1\\|");
  const longestRun = (content.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
  const fence = "`".repeat(longestRun + 1);
  return longestRun > 0 || content === "" ? `${fence} ${content} ${fence}` : `${fence}${content}${fence}`;
}

function distinct<T>(items: T[]): T[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}
