// The answers to requests about one position.
import {
  type ClientCapabilities,
  type CompletionItem,
  CompletionItemKind,
  type Hover,
  InsertTextFormat,
  type Location,
  MarkupKind,
  type Position,
} from "vscode-languageserver";
import type { TextDocument } from "vscode-languageserver-textdocument";
import { complete, hover, links } from "../engine/assist.js";
import { rules } from "../engine/check.js";
import type { Range, SuggestionKind } from "../generated/types.js";
import type { Finding } from "../render/findings.js";
import { toRange } from "./ranges.js";
import type { Verdict } from "./verdicts.js";

const ITEM_KINDS: Record<SuggestionKind, CompletionItemKind> = {
  key: CompletionItemKind.Property,
  value: CompletionItemKind.Value,
  object: CompletionItemKind.Snippet,
};

/** What the word means, then the reason for each finding that starts on this line and holds the position. */
export function hoverAt(document: TextDocument, position: Position, { findings }: Verdict): Hover | null {
  const offset = document.offsetAt(position);
  const word = hover(document.getText(), offset);
  const isHere = ({ range }: Finding) => {
    const holds = range !== undefined && range.start.offset <= offset && offset <= range.end.offset;
    return holds && toRange(document, range).start.line === position.line;
  };
  const codes = new Set<string>(findings.filter(isHere).map(({ code }) => code));
  const sections = [...(word ? [word.markdown] : []), ...reasonsFor(codes)];
  if (sections.length === 0) return null;
  const contents = { kind: MarkupKind.Markdown, value: sections.join("\n\n---\n\n") };
  return { contents, range: word ? toRange(document, word.range) : undefined };
}

function reasonsFor(codes: Set<string>): string[] {
  const described = codes.size > 0 ? rules().filter(({ code }) => codes.has(code)) : [];
  return described.map(({ code, why, sources }) => {
    const cited = sources.map(({ id, url }) => (url ? `[${id}](${url})` : id)).join(", ");
    return `**${code}**: ${why}${cited && `\n\nSources: ${cited}`}`;
  });
}

export function completionsAt(
  document: TextDocument,
  position: Position,
  client: ClientCapabilities,
): CompletionItem[] {
  const found = complete(document.getText(), document.offsetAt(position));
  if (!found) return [];
  const range = toRange(document, found.range);
  // An editor filters by the text that is replaced, quotes and all.
  const quote = document.getText(range).startsWith('"') ? '"' : "";
  const takesSnippets = client.textDocument?.completion?.completionItem?.snippetSupport;
  return found.suggestions.map(({ label, kind, markdown, before, after }, rank) => ({
    label,
    kind: ITEM_KINDS[kind],
    documentation: markdown ? { kind: MarkupKind.Markdown, value: markdown } : undefined,
    filterText: `${quote}${label}${quote}`,
    sortText: String(rank).padStart(6, "0"),
    insertTextFormat: takesSnippets ? InsertTextFormat.Snippet : InsertTextFormat.PlainText,
    textEdit: { range, newText: takesSnippets ? `${inSnippet(before)}$0${inSnippet(after)}` : before + after },
  }));
}

function inSnippet(text: string): string {
  return text.replace(/[$\\]/g, "\\$&");
}

export function linksAt(document: TextDocument, position: Position): Record<"definitions" | "references", Location[]> {
  const { definitions, references } = links(document.getText(), document.offsetAt(position));
  const locate = (range: Range) => ({ uri: document.uri, range: toRange(document, range) });
  return { definitions: definitions.map(locate), references: references.map(locate) };
}
