// Hands each request and tool in a file to the engine, and brings its findings back to the source.
import type { Rule, SourceCode } from "eslint";
import { check } from "../engine/check.js";
import type { Options } from "../engine/types.js";
import { type Finding, findings } from "../render/findings.js";
import { findRequests, findTools, platformOf } from "./candidates.js";
import { Evaluator } from "./evaluate.js";
import { suggestionsFor } from "./suggest.js";
import { Transcript } from "./transcript.js";
import type { Node, Value } from "./value.js";

export type Problem = Pick<Finding, "code" | "severity" | "message" | "help"> & {
  node: Node;
  suggest(): Rule.SuggestionReportDescriptor[];
};

/** A key that does not belong is a fault in the source whatever its value turns out to be. */
const ABOUT_A_KEY = new Set(["field-not-permitted", "field-unknown"]);

export function problemsIn(source: SourceCode, settings: Options): Problem[] {
  const evaluator = new Evaluator(source);
  const requests = findRequests(evaluator);
  const inRequests = new Set(requests.flatMap((request) => new Transcript(request, "kept").nodes()));
  const tools = findTools(evaluator).filter((tool) => !inRequests.has(tool.node));
  const options = { platform: platformOf(source), ...settings };
  return distinct([...requests, ...tools].flatMap((value) => problemsOf(value, options)));
}

/** A member that cannot be evaluated may be undefined, so a finding must hold both with it and without it. */
function problemsOf(value: Value, options: Options): Problem[] {
  const withUnknowns = checkAs(new Transcript(value, "kept"), options);
  if (withUnknowns.length === 0) return [];
  const without = checkAs(new Transcript(value, "dropped"), options);
  const holdsWithout = ({ code, node }: Problem) => without.some((other) => other.code === code && other.node === node);
  return withUnknowns.filter((problem) => ABOUT_A_KEY.has(problem.code) || holdsWithout(problem));
}

function checkAs(transcript: Transcript, options: Options): Problem[] {
  return findings(check(transcript.text, options)).map((finding) => ({
    ...finding,
    node: transcript.partAt(finding.range?.start.offset ?? 0).node,
    suggest: () => suggestionsFor(finding, transcript, options),
  }));
}

/** A constant that several requests use has each of its faults once. */
function distinct(problems: Problem[]): Problem[] {
  const key = ({ code, node, message }: Problem) => `${node.range} ${code} ${message}`;
  return [...new Map(problems.map((problem) => [key(problem), problem])).values()];
}
