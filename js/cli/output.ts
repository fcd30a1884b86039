import { fstatSync, writeSync } from "node:fs";

/** Standard output or error. Node's own streams take milliseconds to start, so only a terminal gets one. */
class Output {
  #isClosed = false;
  #terminal: NodeJS.WriteStream | false | undefined;

  constructor(private readonly descriptor: 1 | 2) {}

  get terminal(): NodeJS.WriteStream | false {
    if (this.#terminal === undefined) {
      const stream =
        fstatSync(this.descriptor).isCharacterDevice() && process[this.descriptor === 1 ? "stdout" : "stderr"];
      this.#terminal = stream && stream.isTTY === true && stream;
    }
    return this.#terminal;
  }

  get color(): boolean {
    const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
    if (NO_COLOR) return false;
    return FORCE_COLOR ? FORCE_COLOR !== "0" : this.terminal !== false && TERM !== "dumb";
  }

  /** Once the reader has gone, output is dropped. The run goes on, so that its exit code stays true. */
  write(content: string | Uint8Array): void {
    if (this.terminal) {
      this.terminal.write(content);
      return;
    }
    let rest = typeof content === "string" ? Buffer.from(content) : content;
    while (rest.length > 0 && !this.#isClosed) rest = rest.subarray(this.#writeSome(rest));
  }

  #writeSome(bytes: Uint8Array): number {
    try {
      return writeSync(this.descriptor, bytes);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === "EAGAIN") pause();
      else if (code === "EPIPE" || code === "ECONNRESET") this.#isClosed = true;
      else throw error;
      return 0;
    }
  }
}

/** Gives the reader of a full, non-blocking pipe a millisecond to catch up. */
function pause(): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
}

export const stdout = new Output(1);
export const stderr = new Output(2);

/** One line of JSON. What a terminal or a CI runner would act on is written as an escape. */
export function jsonLine(value: unknown): string {
  const active = /[\u007f-\u009f\u2028-\u202e\u2066-\u2069]|#(?=#(vso)?\[)/gi;
  const escaped = JSON.stringify(value).replace(
    active,
    (found) => `\\u${found.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  return `${escaped}\n`;
}
