import type { Options } from "turnlint";
import { Editor, type EditorSetup } from "./editor/editor.js";
import { Client, shared } from "./engine/client.js";
import type { Span } from "./engine/review.js";
import type { FixPreview, Subject } from "./engine/tasks.js";

/** More than this is not put in the editor. */
export const LARGEST_EDITABLE = 4_000_000;
export const LARGEST_FILE = 250_000_000;

interface Held {
  worker: Client;
  size: number;
  /** How many fixes can be undone. */
  fixes: number;
}

/** One document: text in an editor, or a file that a worker holds while the editor shows excerpts of it. */
export class Sheet {
  readonly editor: Editor;
  filename?: string;
  held?: Held;
  /** Counts changes, by which an answer about older text is known. */
  version = 0;
  readonly #onChange: () => void;

  constructor(setup: EditorSetup) {
    this.#onChange = () => {
      this.version++;
      setup.onChange();
    };
    this.editor = new Editor({ ...setup, onChange: this.#onChange });
  }

  get worker(): Client {
    return this.held?.worker ?? shared;
  }

  get subject(): Subject {
    return this.held ? null : this.editor.text;
  }

  get isEmpty(): boolean {
    return !this.held && this.editor.length === 0;
  }

  get canUndo(): boolean {
    return this.held ? this.held.fixes > 0 : this.editor.canUndo;
  }

  get options(): Options {
    return { filename: this.filename };
  }

  replace(content: string | Blob, filename?: string): void {
    this.held?.worker.stop();
    this.filename = filename;
    if (typeof content === "string") {
      this.held = undefined;
      this.editor.replace(content);
    } else {
      this.held = { worker: new Client(), size: content.size, fixes: 0 };
      this.editor.showExcerpt({ text: "", offset: 0, line: 1 });
      this.worker.run("hold", content);
    }
    this.#onChange();
  }

  /** Makes sure that the editor has the text around this place. */
  async bringIn({ from }: Span): Promise<void> {
    if (!this.held) return;
    const { version } = this;
    const excerpt = await this.worker.run("excerpt", from);
    if (version === this.version) this.editor.showExcerpt(excerpt);
  }

  apply({ changes }: FixPreview): void {
    if (this.held) this.#changeHeld(this.held, "applyToHeld", 1);
    else this.editor.edit(changes);
  }

  undo(): void {
    if (!this.held) this.editor.undo();
    else if (this.canUndo) this.#changeHeld(this.held, "undoInHeld", -1);
  }

  async content(): Promise<Blob> {
    return this.held ? this.worker.run("heldContent") : new Blob([this.editor.text]);
  }

  #changeHeld(held: Held, task: "applyToHeld" | "undoInHeld", step: number): void {
    held.worker.run(task);
    held.fixes += step;
    this.#onChange();
  }
}

/** The file's exact text, or null if the editor could not give the same bytes back. */
export async function editableText(file: Blob): Promise<string | null> {
  if (file.size > LARGEST_EDITABLE) return null;
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return null;
  }
}
