import type * as Sarif from "sarif";
import type { Rule } from "../generated/types.js";
import { type FileReport, type Finding, findings, headline, type Place } from "./findings.js";
import { printable } from "./text.js";

const LEVELS = { error: "error", warning: "warning", info: "note", gap: "note" } as const;

/** One SARIF 2.1.0 log for a whole run. Each report's `file` is a URI reference. */
export function toSarif(reports: FileReport[], rules: Rule[], version: string): Sarif.Log {
  const results = reports.flatMap((report) => findings(report).map((finding) => result(finding, report.file)));
  const used = new Set(results.map(({ ruleId }) => ruleId));
  const driver = { name: "turnlint", version, rules: rules.filter(({ code }) => used.has(code)).map(descriptor) };
  return {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [{ tool: { driver }, columnKind: "utf16CodeUnits", results }],
  };
}

function descriptor(rule: Rule): Sarif.ReportingDescriptor {
  return {
    id: rule.code,
    shortDescription: { text: rule.summary },
    fullDescription: { text: rule.why },
    help: { text: rule.help },
    helpUri: rule.sources[0]?.url,
    defaultConfiguration: { level: LEVELS[rule.level] },
    properties: { tags: [rule.family] },
  };
}

function result(finding: Finding, uri: string): Sarif.Result {
  return {
    ruleId: finding.code,
    level: LEVELS[finding.severity],
    message: message([headline(finding), finding.help ?? ""]),
    locations: [location(finding, uri)],
    relatedLocations: finding.related?.map((related, id) => ({
      id,
      message: message([related.message]),
      ...location(related, uri),
    })),
    occurrenceCount: finding.count,
  };
}

/** SARIF reads `[text](target)` as a link, so brackets and backslashes are escaped. */
function message(lines: string[]): Sarif.Message {
  const escaped = lines.filter(Boolean).map((line) => printable(line).replace(/[\\[\]]/g, "\\$&"));
  return { text: escaped.join("\n") };
}

function location({ range, pointer }: Place, uri: string): Sarif.Location {
  const region = range && {
    startLine: range.start.line,
    startColumn: range.start.column,
    endLine: range.end.line,
    endColumn: range.end.column,
  };
  return {
    physicalLocation: { artifactLocation: { uri }, region },
    logicalLocations: [{ fullyQualifiedName: pointer }],
  };
}
