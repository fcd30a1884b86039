import type { Range } from "vscode-languageserver";
import type { TextDocument } from "vscode-languageserver-textdocument";
import type { Range as EngineRange } from "../generated/types.js";

/** Goes by offsets, since an editor also ends a line at a lone carriage return. */
export function toRange(document: TextDocument, range: EngineRange | null | undefined): Range {
  return { start: document.positionAt(range?.start.offset ?? 0), end: document.positionAt(range?.end.offset ?? 0) };
}
