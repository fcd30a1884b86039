import type { TimelineState } from "turnlint";
import { button, type Child, fill, h } from "../dom.js";
import type { Picture, Row } from "../engine/picture.js";
import type { Finding, Span } from "../engine/review.js";
import { type IconName, icon } from "../icons.js";
import { counted, number } from "../words.js";
import { drawRow, ROW_HEIGHT, stateBadge } from "./row.js";

const STATES: TimelineState[] = ["abandoned", "failed", "pending", "complete", "unknown"];
/** How many rows are drawn beyond each edge of the view. */
const SPARE_ROWS = 8;

export interface ConversationActions {
  goTo(span: Span): void;
  choose(position: number): void;
}

/** The picture of one conversation. Only the rows in view exist, so its length does not matter. */
export class ConversationPanel {
  readonly #head = h("div", { className: "conversation-head" });
  readonly #rows = h("div", { className: "rows" });
  readonly #list = h("div", { className: "row-list", role: "listbox", tabIndex: 0, ariaLabel: "Turns and blocks" });
  #picture: Picture | null = null;
  #findings: Finding[] = [];
  #selected = -1;

  constructor(
    private readonly root: HTMLElement,
    private readonly actions: ConversationActions,
  ) {
    this.#list.append(this.#rows);
    root.append(this.#head, this.#list);
    this.#list.onscroll = () => this.#draw();
    this.#list.onkeydown = (event) => this.#onKey(event);
    new ResizeObserver(() => this.#draw()).observe(this.#list);
  }

  get position(): number {
    return this.#picture?.position ?? 0;
  }

  show(picture: Picture | null, findings: Finding[]): void {
    if (picture?.position !== this.#picture?.position) {
      this.#selected = -1;
      this.#list.scrollTop = 0;
    }
    [this.#picture, this.#findings] = [picture, findings];
    this.root.hidden = !picture;
    if (!picture) return;
    this.#rows.style.height = `${picture.rows.length * ROW_HEIGHT}px`;
    this.#drawHead(picture);
    this.#draw();
  }

  /** Selects the innermost row that holds this offset. */
  follow(offset: number): void {
    const position = this.#picture?.rows.findLastIndex(({ span }) => span.from <= offset && offset < span.to) ?? -1;
    if (position >= 0) this.#select(position, 3);
  }

  #drawHead(picture: Picture): void {
    const { turns, exchanges, model, states } = picture;
    const facts = [counted(turns, "turn"), exchanges > 1 && counted(exchanges, "exchange"), model].filter(Boolean);
    const jumps = STATES.map((state) => {
      const count = states[state];
      if (!count) return null;
      const jump = button("jump", () => this.#nextCall(state), stateBadge(state, `${number(count)} ${state}`));
      return Object.assign(jump, { title: `Go to the next ${state} call` });
    });
    const enlarge = iconButton("expand", "Enlarge the conversation", () => {
      enlarge.ariaPressed = String(this.root.classList.toggle("enlarged"));
    });
    enlarge.ariaPressed = String(this.root.classList.contains("enlarged"));
    const focused = document.activeElement?.ariaLabel;
    const title = h(
      "div",
      {},
      h("h2", {}, "Conversation"),
      this.#pager(picture),
      h("p", {}, facts.join(" · ")),
      enlarge,
    );
    fill(this.#head, title, jumps.some(Boolean) && h("div", { className: "jumps" }, ...jumps));
    if (focused) this.#head.querySelector<HTMLElement>(`[aria-label="${CSS.escape(focused)}"]`)?.focus();
  }

  #pager({ position, total }: Picture): Child {
    if (total === 1) return null;
    const turnBy = (step: number) => () => this.actions.choose((position + step + total) % total);
    return h(
      "span",
      { className: "pager" },
      iconButton("left", "Previous conversation", turnBy(-1)),
      `${number(position + 1)} of ${number(total)}`,
      iconButton("right", "Next conversation", turnBy(1)),
    );
  }

  #draw(): void {
    if (!this.#picture) return;
    const { rows, lanes } = this.#picture;
    const first = Math.max(0, Math.floor(this.#list.scrollTop / ROW_HEIGHT) - SPARE_ROWS);
    const count = Math.ceil(this.#list.clientHeight / ROW_HEIGHT) + 2 * SPARE_ROWS;
    const drawn = rows.slice(first, first + count).map((row, index) => {
      const position = first + index;
      const element = Object.assign(drawRow(row, lanes, this.#findingIn(row)?.level), {
        id: `row-${position}`,
        ariaSelected: String(position === this.#selected),
        ariaPosInSet: String(position + 1),
        ariaSetSize: String(rows.length),
        onclick: () => this.#open(position),
      });
      element.classList.toggle("partner", row.partner === this.#selected);
      return element;
    });
    this.#rows.style.paddingTop = `${first * ROW_HEIGHT}px`;
    fill(this.#rows, ...drawn);
    const active = drawn[this.#selected - first];
    if (active) this.#list.setAttribute("aria-activedescendant", active.id);
    else this.#list.removeAttribute("aria-activedescendant");
  }

  /** The gravest finding in a row, unless the row's state says as much. A turn leaves its blocks' findings to them. */
  #findingIn({ span, stops, state, misfit }: Row): Finding | undefined {
    if (state === "abandoned" || misfit) return undefined;
    const last = stops ? span.from : span.to - 1;
    const found = this.#findings.find((finding) => span.from <= finding.span.from && finding.span.from <= last);
    return state && found?.level === "info" ? undefined : found;
  }

  #onKey(event: KeyboardEvent): void {
    const rows = this.#picture?.rows ?? [];
    const now = this.#selected;
    const page = Math.floor(this.#list.clientHeight / ROW_HEIGHT);
    const partner = rows[now]?.partner ?? now;
    const targets: Record<string, number> = {
      ArrowDown: now + 1,
      ArrowUp: now - 1,
      ArrowRight: Math.max(now, partner),
      ArrowLeft: Math.min(now, partner),
      PageDown: now + page,
      PageUp: now - page,
      Home: 0,
      End: rows.length - 1,
    };
    const target = targets[event.key];
    if (target !== undefined) this.#select(Math.max(0, Math.min(target, rows.length - 1)), 0);
    else if (event.key === "Enter" || event.key === " ") this.#open(now);
    else return;
    event.preventDefault();
  }

  #nextCall(state: TimelineState): void {
    const rows = this.#picture?.rows ?? [];
    const isWanted = (row: Row) => row.kind === "call" && row.state === state;
    const next = rows.findIndex((row, position) => position > this.#selected && isWanted(row));
    this.#open(next >= 0 ? next : rows.findIndex(isWanted), 3);
  }

  #open(position: number, margin = 0): void {
    const row = this.#picture?.rows[position];
    if (!row) return;
    this.#select(position, margin);
    this.actions.goTo(row.span);
  }

  /** Scrolls as little as leaves `margin` rows in view on both sides. */
  #select(position: number, margin: number): void {
    this.#selected = position;
    const list = this.#list;
    const least = (position + 1 + margin) * ROW_HEIGHT - list.clientHeight;
    list.scrollTop = Math.min(Math.max(list.scrollTop, least), (position - margin) * ROW_HEIGHT);
    this.#draw();
  }
}

function iconButton(name: IconName, label: string, onclick: () => void): HTMLButtonElement {
  return Object.assign(button(`button quiet square ${name}`, onclick, icon(name)), { ariaLabel: label, title: label });
}
