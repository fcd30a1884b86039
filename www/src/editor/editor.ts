import { history, historyKeymap, isolateHistory, undo, undoDepth } from "@codemirror/commands";
import { type ChangeSpec, Compartment, EditorState, type Extension, StateEffect } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import type { Excerpt } from "../engine/held.js";
import type { Finding, Span } from "../engine/review.js";
import type { FindingActions } from "../panels/finding.js";
import { folds } from "./folds.js";
import { editingKeys } from "./keys.js";
import { marks, setMarks, setSpotlight, spotlight } from "./marks.js";
import { tokens } from "./tokens.js";

export interface EditorSetup {
  parent: HTMLElement;
  label: string;
  hint: string;
  onChange(): void;
  /** Is offered each paste first, and says whether it took it. */
  onPaste(text: string): boolean;
  /** Goes to the next finding, or the previous one. */
  onStep(direction: 1 | -1): void;
}

const folding = new Compartment();

/** Shows either text that can be edited, or a read-only excerpt of a file. Offsets are always the whole input's. */
export class Editor {
  readonly #view: EditorView;
  #origin = 0;
  #folds = true;
  /** The text that an excerpt displaced, with its history, so that Undo can bring it back. */
  #displaced?: EditorState;

  constructor(private readonly setup: EditorSetup) {
    this.#view = new EditorView({ parent: setup.parent, state: this.#editable() });
  }

  get text(): string {
    return this.#view.state.doc.toString();
  }

  get length(): number {
    return this.#view.state.doc.length;
  }

  get cursor(): number {
    return this.#origin + this.#view.state.selection.main.head;
  }

  /** True of an empty editor too. */
  get isAllSelected(): boolean {
    const { from, to } = this.#view.state.selection.main;
    return to - from === this.length;
  }

  get canUndo(): boolean {
    return undoDepth(this.#view.state) > 0;
  }

  /** Replaces the whole text in one step that can be undone. */
  replace(text: string): void {
    if (this.#displaced) this.#view.setState(this.#displaced);
    [this.#origin, this.#displaced] = [0, undefined];
    this.#view.dispatch({
      changes: { from: 0, to: this.length, insert: text },
      selection: { anchor: 0 },
      effects: [EditorView.scrollIntoView(0), folding.reconfigure(this.#folds ? folds : [])],
      annotations: isolateHistory.of("full"),
    });
  }

  edit(changes: ChangeSpec): void {
    this.#view.dispatch({ changes, annotations: isolateHistory.of("full") });
  }

  undo(): void {
    undo(this.#view);
  }

  showExcerpt({ text, offset, line }: Excerpt): void {
    this.#origin = offset;
    this.#displaced ??= this.#view.state;
    const numbers = lineNumbers({ formatNumber: (number) => String(number + line - 1) });
    this.#view.setState(this.#state(text, [EditorState.readOnly.of(true), numbers]));
  }

  mark(findings: Finding[], actions: FindingActions): void {
    this.#view.dispatch({ effects: setMarks.of({ findings, actions, origin: this.#origin }) });
  }

  reveal(span: Span): void {
    const local = (offset: number) => Math.max(0, Math.min(offset - this.#origin, this.length));
    const from = local(span.from);
    const yMargin = this.#view.scrollDOM.clientHeight / 4;
    this.#view.dispatch({
      selection: { anchor: from },
      effects: [
        setSpotlight.of({ ...span, from, to: local(span.to) }),
        EditorView.scrollIntoView(from, { y: "start", yMargin }),
      ],
    });
  }

  fold(isOn: boolean): void {
    this.#folds = isOn;
    this.#view.dispatch({ effects: folding.reconfigure(isOn ? folds : []) });
  }

  scrollPageHere(): void {
    this.setup.parent.parentElement?.scrollIntoView({ block: "nearest" });
  }

  /** Brings the editor into view and gives it the focus, unless that would raise a phone's keyboard. */
  approach(): void {
    this.scrollPageHere();
    if (!matchMedia("(pointer: coarse)").matches) this.#view.focus();
  }

  #editable(): EditorState {
    const { hint, onChange, onPaste } = this.setup;
    return this.#state("", [
      history(),
      lineNumbers(),
      placeholder(hint),
      EditorView.clipboardInputFilter.of((text) => text.replaceAll("\r\n", "\n")),
      EditorView.domEventHandlers({ paste: (event) => onPaste(event.clipboardData?.getData("text/plain") ?? "") }),
      EditorView.updateListener.of((update) => update.docChanged && onChange()),
    ]);
  }

  #state(doc: string, own: Extension): EditorState {
    const step = (direction: 1 | -1) => () => {
      this.setup.onStep(direction);
      return true;
    };
    const keys = [
      { key: "F8", run: step(1), shift: step(-1) },
      { key: "Mod-f", run: openSearch },
    ];
    return EditorState.create({
      doc,
      extensions: [
        own,
        // A carriage return stays in the text, so that a file comes back as it was.
        EditorState.lineSeparator.of("\n"),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ "aria-label": this.setup.label, tabindex: "0" }),
        // The page opens a dropped file, so the editor must not also insert it.
        EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
        keymap.of([...keys, ...editingKeys, ...historyKeymap]),
        folding.of(this.#folds ? folds : []),
        [tokens, marks, spotlight],
      ],
    });
  }
}

/** The browser's own search sees only the lines on screen. This one is loaded when first asked for. */
function openSearch(view: EditorView): boolean {
  import("@codemirror/search").then(({ openSearchPanel, searchKeymap }) => {
    if (!view.state.facet(keymap).includes(searchKeymap)) {
      view.dispatch({ effects: StateEffect.appendConfig.of(keymap.of(searchKeymap)) });
    }
    openSearchPanel(view);
  });
  return true;
}
