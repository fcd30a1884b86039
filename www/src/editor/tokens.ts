// Colours strings, keys and literals by their look alone, which suits every form: the editor parses nothing.
import { RangeSetBuilder } from "@codemirror/state";
import { Decoration, type DecorationSet, type EditorView, ViewPlugin, type ViewUpdate } from "@codemirror/view";

const TOKEN = /("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?|(?<=[:[,]\s?)(?:-?\d[\d.eE+-]*|true|false|null)(?=\s*(?:[,\]}]|$))/g;

const KEY = Decoration.mark({ class: "token-key" });
const STRING = Decoration.mark({ class: "token-string" });
const LITERAL = Decoration.mark({ class: "token-literal" });

function colour({ state: { doc }, visibleRanges }: EditorView): DecorationSet {
  const builder = new RangeSetBuilder<Decoration>();
  // A long line shows in pieces, but only a scan from its start tells the inside of a string from the outside.
  const [first, last] = [visibleRanges[0]?.from ?? 0, visibleRanges.at(-1)?.to ?? 0];
  for (let number = doc.lineAt(first).number; number <= doc.lineAt(last).number; number++) {
    const line = doc.line(number);
    for (const { index, 0: token, 1: string, 2: colon } of line.text.matchAll(TOKEN)) {
      const from = line.from + index;
      const to = from + (string ?? token).length;
      if (from > last) break;
      if (!visibleRanges.some((range) => from < range.to && to > range.from)) continue;
      builder.add(from, to, colon ? KEY : string ? STRING : LITERAL);
    }
  }
  return builder.finish();
}

export const tokens = ViewPlugin.define(
  (view) => ({
    decorations: colour(view),
    update(update: ViewUpdate) {
      if (update.docChanged || update.viewportChanged) this.decorations = colour(update.view);
    },
  }),
  { decorations: (plugin) => plugin.decorations },
);
