// Findings in the text: the span underlined, and a note under it with the code and the message.
import { type Range, StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, WidgetType } from "@codemirror/view";
import { h, prose } from "../dom.js";
import type { Finding, Span } from "../engine/review.js";
import { icon } from "../icons.js";
import { codeLink, type FindingActions, fixButton, relatedLinks } from "../panels/finding.js";
import { capitalised } from "../words.js";

/** A span of more lines has its note under the first, where the eye lands. */
const SHORT_SPAN_LINES = 14;
/** A longer line wraps so far that its note must stand inside it. */
const LONG_LINE = 400;
/** The editor draws only a part of such a line, unless a block splits it: then it draws all of it, for seconds. */
const HUGE_LINE = 20_000;
const MOST_UNDERLINED_LINES = 60;

export interface Marks {
  findings: Finding[];
  /** The offset in the input at which the editor's text starts. */
  origin: number;
  actions: FindingActions;
}

export const setMarks = StateEffect.define<Marks>();

class Note extends WidgetType {
  constructor(
    private readonly finding: Finding,
    private readonly actions: FindingActions,
  ) {
    super();
  }

  override get estimatedHeight(): number {
    return 60;
  }

  toDOM(): HTMLElement {
    const { finding, actions } = this;
    const heading = h("div", { className: "note-head" }, icon(finding.level), codeLink(finding.code));
    heading.append(fixButton(finding, actions) || "");
    const message = h("p", {}, ...prose(capitalised(finding.message)));
    const note = h("div", { className: `note ${finding.level}` }, heading, message, relatedLinks(finding, actions));
    return h("div", { className: "note-row" }, note);
  }
}

function underline(doc: Text, { from, to }: Span, className: string): Range<Decoration>[] {
  const mark = Decoration.mark({ class: className });
  const first = doc.lineAt(from).number;
  const last = Math.min(doc.lineAt(to).number, first + MOST_UNDERLINED_LINES);
  const ranges: Range<Decoration>[] = [];
  for (let number = first; number <= last; number++) {
    const line = doc.line(number);
    const start = Math.max(from, line.from + line.text.search(/\S|$/));
    const end = Math.min(to, line.to);
    if (start < end) ranges.push(mark.range(start, end));
  }
  return ranges;
}

function notePosition(doc: Text, { from, to }: Span): number {
  const [first, last] = [doc.lineAt(from), doc.lineAt(Math.max(from, to - 1))];
  if (last.number - first.number >= SHORT_SPAN_LINES && first.length <= LONG_LINE) return first.to;
  if (to - from > 4 * LONG_LINE) return from;
  return last.to - to > LONG_LINE / 2 ? to : last.to;
}

function decorate(doc: Text, { findings, origin, actions }: Marks): DecorationSet {
  const inView = ({ from, to }: Span) => to >= origin && from <= origin + doc.length;
  const local = (span: Span): Span => ({
    ...span,
    from: Math.max(span.from - origin, 0),
    to: Math.min(span.to - origin, doc.length),
  });
  const ranges = findings.flatMap((finding) => {
    if (!inView(finding.span)) return [];
    const span = local(finding.span);
    const position = notePosition(doc, span);
    const block = doc.lineAt(position).length < HUGE_LINE;
    const note = Decoration.widget({ widget: new Note(finding, actions), block, side: 1 });
    return [...underline(doc, span, `mark ${finding.level}`), note.range(position)];
  });
  return Decoration.set(ranges, true);
}

export const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(before, { changes, effects, newDoc }) {
    const given = effects.find((effect) => effect.is(setMarks));
    return given ? decorate(newDoc, given.value) : before.map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});

export const setSpotlight = StateEffect.define<Span>();

/** Tints the place last gone to, until the cursor moves or the text changes. */
export const spotlight = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(before, { effects, docChanged, selection, newDoc }) {
    const given = effects.find((effect) => effect.is(setSpotlight));
    if (given) return Decoration.set(underline(newDoc, given.value, "spotlight"));
    return docChanged || selection ? Decoration.none : before;
  },
  provide: (field) => EditorView.decorations.from(field),
});
