// Folds the middle of long encrypted and base64 values. A fold opens when the cursor enters it.
import { type Range, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, WidgetType } from "@codemirror/view";
import { h } from "../dom.js";
import { number } from "../words.js";

const OPAQUE_RUN = /(?<![\w+/=-])[\w+/=-]{120,}/g;
const SHOWN_AT_START = 16;
const SHOWN_AT_END = 4;

class Fold extends WidgetType {
  constructor(private readonly length: number) {
    super();
  }

  override eq(other: Fold): boolean {
    return other.length === this.length;
  }

  toDOM(view: EditorView): HTMLElement {
    const element = h("span", { className: "fold", title: "Unfold" }, `${number(this.length)} more`);
    element.onclick = () => view.dispatch({ selection: { anchor: view.posAtDOM(element) + 1 } });
    return element;
  }
}

function foldsIn(text: Text, offset: number): Range<Decoration>[] {
  return Array.from(text.toString().matchAll(OPAQUE_RUN), ({ index, 0: run }) => {
    const from = offset + index + SHOWN_AT_START;
    const to = offset + index + run.length - SHOWN_AT_END;
    return Decoration.replace({ widget: new Fold(to - from) }).range(from, to);
  });
}

export const folds = StateField.define<DecorationSet>({
  create: (state) => Decoration.set(foldsIn(state.doc, 0)),
  update(before, { changes, newSelection }) {
    const { head } = newSelection.main;
    const add: Range<Decoration>[][] = [];
    changes.iterChanges((_from, _to, offset, _end, inserted) => add.push(foldsIn(inserted, offset)));
    return before
      .update({ filter: (from, to) => !changes.touchesRange(from, to) })
      .map(changes)
      .update({ add: add.flat() })
      .update({ filterFrom: head, filterTo: head, filter: (from, to) => head <= from || head >= to });
  },
  provide: (field) => EditorView.decorations.from(field),
});
