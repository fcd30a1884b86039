import { decode, type Timeline, timeline } from "turnlint";

/** An excerpt reaches this far on each side of its place. */
const REACH = 30_000;

export interface Excerpt {
  text: string;
  /** Where it starts in the file's text. */
  offset: number;
  line: number;
}

/** One version of a file that is too large to edit, or is not UTF-8. It stays in the worker, as bytes. */
export class HeldFile {
  #text?: string;
  #timeline?: Timeline;

  constructor(readonly bytes: Uint8Array) {}

  get text(): string {
    this.#text ??= decode(this.bytes);
    return this.#text;
  }

  get timeline(): Timeline {
    this.#timeline ??= timeline(this.bytes);
    return this.#timeline;
  }

  excerpt(around: number): Excerpt {
    const { text } = this;
    const earliest = Math.max(0, around - REACH);
    const lineStart = earliest === 0 ? 0 : text.indexOf("\n", earliest) + 1;
    const offset = lineStart >= earliest && lineStart <= around ? lineStart : earliest;
    let line = 1;
    for (let end = text.indexOf("\n"); end >= 0 && end < offset; end = text.indexOf("\n", end + 1)) line++;
    return { text: text.slice(offset, around + REACH), offset, line };
  }
}
