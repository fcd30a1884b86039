import { type Diagnostic, DiagnosticSeverity } from "vscode-languageserver";
import type { TextDocument } from "vscode-languageserver-textdocument";
import { type Finding, headline } from "../render/findings.js";
import type { Host } from "./host.js";
import { toRange } from "./ranges.js";
import type { Verdict } from "./verdicts.js";

export const SOURCE = "turnlint";

const SEVERITIES: Record<Finding["severity"], DiagnosticSeverity> = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  info: DiagnosticSeverity.Information,
  gap: DiagnosticSeverity.Hint,
};

export function toDiagnostics(document: TextDocument, { findings, failure }: Verdict, host: Host): Diagnostic[] {
  return failure ? [ofFailure(failure)] : findings.map((finding) => ofFinding(document, finding, host));
}

function ofFinding(document: TextDocument, finding: Finding, host: Host): Diagnostic {
  const href = host.pageOf?.(finding.code);
  const placed = finding.related?.filter(({ range }) => range) ?? [];
  return {
    source: SOURCE,
    code: finding.code,
    codeDescription: href === undefined ? undefined : { href },
    severity: SEVERITIES[finding.severity],
    range: toRange(document, finding.range),
    message: [headline(finding), finding.help].filter(Boolean).join("\n"),
    relatedInformation: placed.map(({ message, range }) => {
      return { message, location: { uri: document.uri, range: toRange(document, range) } };
    }),
  };
}

function ofFailure(failure: string): Diagnostic {
  const [prefix = "", line = 1, column = 1] = /^(\d+):(\d+): */.exec(failure) ?? [];
  const start = { line: Number(line) - 1, character: Number(column) - 1 };
  const message = failure.slice(prefix.length);
  return { source: SOURCE, severity: DiagnosticSeverity.Error, range: { start, end: start }, message };
}
