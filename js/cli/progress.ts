import { counted } from "../render/text.js";
import { stderr } from "./output.js";

const QUIET_MS = 500;
const REDRAW_MS = 100;
const CLEAR_LINE = "\r\x1b[K";

/** A status line that appears on a terminal once a run has taken a while. */
export class Progress {
  #files = 0;
  #bytes = 0;
  #nextDraw = Date.now() + QUIET_MS;
  #isShown = false;

  startFile(): void {
    this.#files += 1;
  }

  advance(bytes: number): void {
    this.#bytes += bytes;
    if (Date.now() < this.#nextDraw || !stderr.terminal || process.env.TERM === "dumb") return;
    stderr.write(`${CLEAR_LINE}Read ${Math.round(this.#bytes / 1e6)} MB in ${counted(this.#files, "file")}`);
    this.#nextDraw = Date.now() + REDRAW_MS;
    this.#isShown = true;
  }

  /** Makes way for other output. */
  clear(): void {
    if (this.#isShown) stderr.write(CLEAR_LINE);
    this.#isShown = false;
  }
}
