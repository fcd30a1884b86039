import { check, type IssueCode, type Report, rules } from "turnlint";

const report: Report = check({ messages: [] }, { betas: [], rules: { "server-call-unanswered": "off" } });
export const codes: IssueCode[] = [...report.issues, ...report.coverage_gaps, ...rules()].map(({ code }) => code);
export const line: number | undefined = report.issues[0]?.range?.start.line;

// @ts-expect-error: not an issue code
check("", { rules: { "server-call-unanswerd": "off" } });
// @ts-expect-error: not a severity
check("", { rules: { "server-call-unanswered": "warn" } });
// @ts-expect-error: not an option
check("", { beta: [] });
// @ts-expect-error: not an input
check(1);
// @ts-expect-error: not a kind
export const kind: Report["kind"] = "other";
