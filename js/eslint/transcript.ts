// A value written out as JSON, with `...` for what is unknown, and the source node of each part.
import type { Node, ObjectValue, Value } from "./value.js";

/** Constants that hold each other can double the text at each step. Past this length, all is elided. */
const LONGEST_TEXT = 2 ** 22;
/** A request cannot be sent without these, so they are not undefined. */
const ALWAYS_SET = new Set(["model", "messages"]);

/** A key or a value. `start` is its offset in the JSON. */
export interface Part {
  start: number;
  node: Node;
  isKey: boolean;
}

export class Transcript {
  text = "";
  readonly #parts: Part[] = [];

  constructor(
    value: Value,
    private readonly unknownMembers: "kept" | "dropped",
  ) {
    this.#write(value);
  }

  nodes(): Node[] {
    return this.#parts.map(({ node }) => node);
  }

  partAt(offset: number): Part {
    return this.#parts.findLast(({ start }) => start <= offset) as Part;
  }

  #write(value: Value): void {
    this.#parts.push({ start: this.text.length, node: value.node, isKey: false });
    if (value.kind === "unknown" || this.text.length > LONGEST_TEXT) this.text += "...";
    else if (value.kind === "primitive") this.text += JSON.stringify(value.primitive ?? null);
    else if (value.kind === "array") this.#writeArray(value.items);
    else this.#writeObject(value);
  }

  #writeArray(items: Value[]): void {
    this.text += "[";
    for (const item of items) {
      this.#write(item);
      this.text += ",";
    }
    this.text += "]";
  }

  #writeObject({ members, isOpen }: ObjectValue): void {
    let hasDropped = false;
    this.text += "{";
    for (const [name, { key, value }] of members) {
      if (value.kind === "primitive" && value.primitive === undefined) continue;
      if (value.kind === "unknown" && this.unknownMembers === "dropped" && !ALWAYS_SET.has(name)) {
        hasDropped = true;
        continue;
      }
      this.#parts.push({ start: this.text.length, node: key, isKey: true });
      this.text += `${JSON.stringify(name)}:`;
      this.#write(value);
      this.text += ",";
    }
    this.text += isOpen || hasDropped ? "...}" : "}";
  }
}
