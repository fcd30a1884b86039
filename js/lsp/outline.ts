// The timeline as an editor's outline: turns, with their calls and results.
import { type DocumentSymbol, type Position, SymbolKind } from "vscode-languageserver";
import type { TextDocument } from "vscode-languageserver-textdocument";
import { timeline } from "../engine/timeline.js";
import type { TimelineBlock, TimelineConversation, TimelineTurn } from "../generated/types.js";
import { toRange } from "./ranges.js";

export function outline(document: TextDocument): DocumentSymbol[] {
  const conversations = timeline(document.getText()).conversations.filter(({ turns }) => turns.length > 0);
  return conversations.flatMap((conversation, index) => {
    const turns = conversation.turns.map((turn) => ofTurn(document, conversation, turn));
    if (conversations.length === 1) return turns;
    const { selectionRange } = turns[0] as DocumentSymbol;
    const heading = { name: `conversation ${index + 1}`, detail: conversation.model ?? "", kind: SymbolKind.Module };
    return [around(turns, { ...heading, range: selectionRange, selectionRange })];
  });
}

function ofTurn(document: TextDocument, conversation: TimelineConversation, turn: TimelineTurn): DocumentSymbol {
  const range = toRange(document, turn.place.range);
  const opening = turn.blocks.find(({ type }) => type === "text")?.label;
  const detail = [...turn.stop_reasons, opening].filter(Boolean).join(" · ");
  const children = turn.blocks.flatMap((block) => ofBlock(document, conversation, block));
  return around(children, { name: turn.role, detail, kind: SymbolKind.Object, range, selectionRange: range });
}

function ofBlock(document: TextDocument, { calls }: TimelineConversation, block: TimelineBlock): DocumentSymbol[] {
  const call = block.call === null ? undefined : calls[block.call];
  if (!call && !block.misfit) return [];
  const range = toRange(document, block.place.range);
  const isCall = block.type.endsWith("tool_use");
  const name = call?.name.trim() || block.type;
  return [
    {
      name: isCall || !call ? name : `${name} result`,
      detail: [isCall ? call?.state : block.misfit, block.label].filter(Boolean).join(" · "),
      kind: isCall ? SymbolKind.Function : SymbolKind.Field,
      range,
      selectionRange: range,
    },
  ];
}

/** A turn may be several messages, and an editor wants a parent's range to hold its children. */
function around(children: DocumentSymbol[], parent: DocumentSymbol): DocumentSymbol {
  let { start, end } = parent.range;
  for (const { range } of children) {
    if (isBefore(range.start, start)) start = range.start;
    if (isBefore(end, range.end)) end = range.end;
  }
  return { ...parent, range: { start, end }, children };
}

function isBefore(a: Position, b: Position): boolean {
  return a.line < b.line || (a.line === b.line && a.character < b.character);
}
