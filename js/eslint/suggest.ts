// Carries a fix over to the source, where it replaces one literal or renames one key.
import type { Rule } from "eslint";
import { fix } from "../engine/fix.js";
import type { Options } from "../engine/types.js";
import type { Finding } from "../render/findings.js";
import type { Part, Transcript } from "./transcript.js";

const TOKEN = /^(?:"(?:[^"\\]|\\.)*"|[\w.+-]+)/;

export function suggestionsFor(
  finding: Finding,
  transcript: Transcript,
  options: Options,
): Rule.SuggestionReportDescriptor[] {
  if (!finding.fix) return [];
  const { edits, output } = fix(transcript.text, { ...options, only: finding });
  const part = transcript.partAt(edits[0]?.range.start.offset ?? 0);
  const token = replacedToken(transcript.text.slice(part.start), output.slice(part.start));
  const text = token && inSource(part, token);
  return text ? [{ desc: finding.fix.title, fix: (fixer) => fixer.replaceText(part.node, text) }] : [];
}

/** The new first token, if nothing else differs. */
function replacedToken(before: string, after: string): string | undefined {
  return before.replace(TOKEN, "") === after.replace(TOKEN, "") ? TOKEN.exec(after)?.[0] : undefined;
}

/** A JSON token as it would be written in this node's place. */
function inSource({ node, isKey }: Part, token: string): string | undefined {
  if (node.type === "Literal") {
    return node.raw?.startsWith("'") && /^"[^'\\]*"$/.test(token) ? `'${token.slice(1, -1)}'` : token;
  }
  if (!isKey || node.type !== "Identifier" || node.parent.type !== "Property" || node.parent.computed) return undefined;
  const key = /^"([a-z_]\w*)"$/i.exec(token)?.[1] ?? token;
  return node.parent.shorthand ? `${key}: ${node.name}` : key;
}
