import type { ExcerptLine, Gap, Issue, Range, Report } from "../generated/types.js";

/** A report, and the file that it is about. */
export type FileReport = Report & { file: string };

export interface Place {
  pointer: string;
  range?: Range;
  excerpt?: ExcerptLine[];
}

/** An issue or a coverage gap, in the one shape that renderings draw. */
export type Finding = Issue | (Gap & Partial<Omit<Issue, "severity">> & { severity: "gap" });

export function findings(report: Report): Finding[] {
  return [...report.issues, ...report.coverage_gaps.map((gap) => ({ ...gap, severity: "gap" as const }))];
}

/** The message, with the count of a fault that repeats. */
export function headline({ message, count }: Finding): string {
  return count ? `${message} (in ${count} exchanges)` : message;
}
