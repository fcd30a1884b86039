// A report, cut down to what the page draws, so that a huge one never crosses to the main thread.
import type { Gap, Issue, Range, Report, Severity } from "turnlint";

const MOST_FINDINGS = 1000;

export type Level = Severity | "gap";

export interface Span {
  from: number;
  to: number;
  line: number;
  column: number;
}

export interface Finding extends Pick<Issue, "message" | "pointer" | "count" | "fix" | "code"> {
  level: Level;
  help?: string;
  apiPath?: string;
  span: Span;
  related: { message: string; span: Span }[];
}

export interface Review extends Pick<Report, "valid" | "kind" | "form" | "skipped" | "evidence"> {
  /** The gravest first. There may be fewer than `counts` says. */
  findings: Finding[];
  counts: Record<Level, number>;
  fixable: number;
  risks: Report["residual_risks"];
}

export function spanOf(range: Range | null | undefined): Span {
  const { offset, line, column } = range?.start ?? { offset: 0, line: 1, column: 1 };
  return { from: offset, to: range?.end.offset ?? 0, line, column };
}

export function reviewOf(report: Report): Review {
  const { valid, kind, form, skipped, evidence, issues, coverage_gaps: gaps } = report;
  const of = (severity: Severity) => issues.filter((issue) => issue.severity === severity);
  const [errors, warnings, notes] = [of("error"), of("warning"), of("info")];
  const listed = [...errors, ...warnings, ...notes, ...gaps].slice(0, MOST_FINDINGS);
  return {
    valid,
    kind,
    form,
    skipped,
    evidence,
    findings: listed.map(findingOf),
    counts: { error: errors.length, warning: warnings.length, info: notes.length, gap: gaps.length },
    fixable: issues.filter((issue) => issue.fix).length,
    risks: report.residual_risks,
  };
}

function findingOf(found: Issue | Gap): Finding {
  const { code, message, pointer } = found;
  const common = { code, message, pointer, span: spanOf(found.range) };
  if (!("severity" in found)) return { ...common, level: "gap", related: [] };
  const { severity, help, count, fix, api_path } = found;
  const related = found.related.map(({ message, range }) => ({ message, span: spanOf(range) }));
  return { ...common, level: severity, help, count, fix, apiPath: api_path, related };
}
