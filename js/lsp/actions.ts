// Quick fixes and fix-all.
import { type CodeAction, CodeActionKind, type CodeActionParams, type Diagnostic } from "vscode-languageserver";
import type { TextDocument } from "vscode-languageserver-textdocument";
import { fix } from "../engine/fix.js";
import type { Issue } from "../generated/types.js";
import type { Finding } from "../render/findings.js";
import { SOURCE } from "./diagnostics.js";
import { toRange } from "./ranges.js";
import type { Verdict } from "./verdicts.js";

export const FIX_ALL = `${CodeActionKind.SourceFixAll}.${SOURCE}`;

/** What an action carries until the editor asks for its edit. Without `only`, it is every safe fix. */
export interface Choice {
  uri: string;
  version: number;
  only?: Pick<Issue, "code" | "pointer">;
}

/** The actions for a range. Their edits are left to `withEdit`, as each costs several checks. */
export function codeActions(document: TextDocument, params: CodeActionParams, { findings }: Verdict): CodeAction[] {
  const data: Choice = { uri: document.uri, version: document.version };
  const [start, end] = [document.offsetAt(params.range.start), document.offsetAt(params.range.end)];
  const isHere = ({ range }: Finding) => range !== undefined && range.start.offset <= end && start <= range.end.offset;
  const actions = findings.filter(isHere).flatMap((finding) => quickFix(document, finding, params.context.diagnostics));

  const safeCount = findings.filter((finding) => finding.fix?.grade === "safe").length;
  const title = "Apply all of turnlint's safe fixes";
  if (actions.length > 0 && safeCount > 1) actions.push({ title, kind: CodeActionKind.QuickFix, data });
  if (safeCount > 0) actions.push({ title, kind: FIX_ALL, data });

  const wanted = params.context.only ?? [CodeActionKind.QuickFix];
  return actions.filter(({ kind }) => wanted.some((prefix) => `${kind}.`.startsWith(`${prefix}.`)));
}

function quickFix(document: TextDocument, finding: Finding, shown: Diagnostic[]): CodeAction[] {
  const { code, pointer, fix: offer } = finding;
  if (!offer) return [];
  const isSafe = offer.grade === "safe";
  const isIt = (diagnostic: Diagnostic) =>
    diagnostic.code === code && document.offsetAt(diagnostic.range.start) === finding.range?.start.offset;
  return [
    {
      title: isSafe ? offer.title : `${offer.title} (unsafe)`,
      kind: CodeActionKind.QuickFix,
      isPreferred: isSafe,
      diagnostics: shown.filter(isIt),
      data: { uri: document.uri, version: document.version, only: { code, pointer } } satisfies Choice,
    },
  ];
}

/** An action that was offered for an older text gets no edit. */
export function withEdit(document: TextDocument, action: CodeAction, { options }: Verdict): CodeAction {
  const { version, only } = action.data as Choice;
  if (version !== document.version) return action;
  const { edits } = fix(document.getText(), { ...options, only });
  const changes = edits.map(({ range, text }) => ({ range: toRange(document, range), newText: text }));
  return { ...action, edit: { changes: { [document.uri]: changes } } };
}
