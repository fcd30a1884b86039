// Lays a conversation out as rows, with a lane for each wire from a call to its result. The engine did the pairing.
import type {
  Timeline,
  TimelineBlock,
  TimelineCall,
  TimelineConversation,
  TimelineIndex,
  TimelineState,
} from "turnlint";
import { type Span, spanOf } from "./review.js";

/** More wires than this share the last lane. */
const MOST_LANES = 6;

export interface Row {
  kind: "user" | "assistant" | "system" | "unknown" | "block" | "call" | "result" | "refusal";
  title: string;
  label: string;
  span: Span;
  /** A turn's stop reasons. */
  stops?: string[];
  state?: TimelineState;
  misfit?: string;
  /** How many code runs it is nested in. */
  depth: number;
  /** The row at the other end of its wire. */
  partner?: number;
  /** The lane of the wire that starts or ends here. */
  lane?: number;
  /** A bit for each lane whose wire passes by, and for each of those that still waits for its result. */
  passing: number;
  waiting: number;
}

export interface Picture {
  /** Its position among the input's conversations, and their number. */
  position: number;
  total: number;
  model: string | null;
  turns: number;
  exchanges: number;
  lanes: number;
  rows: Row[];
  states: Partial<Record<TimelineState, number>>;
}

export function pictureOf({ conversations }: Timeline, wanted: number): Picture | null {
  const position = Math.min(wanted, conversations.length - 1);
  const conversation = conversations[position];
  if (!conversation) return null;
  const { model, exchanges, turns, calls } = conversation;
  const rows = rowsOf(conversation);
  const states: Picture["states"] = {};
  for (const { state } of calls) states[state] = (states[state] ?? 0) + 1;
  const lanes = layWires(rows);
  return { position, total: conversations.length, model, turns: turns.length, exchanges, lanes, rows, states };
}

/** The position of the conversation that shows this offset, or else of the last one that starts before it. */
export function conversationAt({ conversations }: Timeline, offset: number): number {
  const spansOf = ({ turns }: TimelineConversation) => turns.map(({ place }) => spanOf(place.range));
  const showing = conversations.findIndex((it) => spansOf(it).some(({ from, to }) => from <= offset && offset < to));
  if (showing >= 0) return showing;
  return Math.max(
    0,
    conversations.findLastIndex(({ turns }) => spanOf(turns[0]?.place.range).from <= offset),
  );
}

function rowsOf({ turns, calls, error }: TimelineConversation): Row[] {
  const rows: Row[] = [];
  const turnRows: number[] = [];
  const depths: number[] = [];
  for (const { parent } of calls) depths.push(parent === null ? 0 : (depths[parent] ?? 0) + 1);
  for (const [position, { role, stop_reasons, place, blocks }] of turns.entries()) {
    turnRows.push(rows.length);
    const heading = plainRow(role as Row["kind"], { type: role, label: String(position + 1), place });
    rows.push({ ...heading, stops: stop_reasons });
    for (const [index, block] of blocks.entries()) {
      const call = calls[block.call ?? -1];
      const isCall = call?.at.turn === position && call.at.block === index;
      rows.push({ ...blockRow(block, call, isCall), depth: depths[block.call ?? -1] ?? 0 });
    }
  }
  const rowOf = ({ turn, block }: TimelineIndex) => (turnRows[turn] ?? 0) + 1 + block;
  for (const { at, result } of calls) {
    const [call, answer] = [rows[rowOf(at)], result && rows[rowOf(result)]];
    if (call && result && answer) [call.partner, answer.partner] = [rowOf(result), rowOf(at)];
  }
  if (error) rows.push(plainRow("refusal", error));
  return rows;
}

function plainRow(kind: Row["kind"], { type, label, place }: Pick<TimelineBlock, "type" | "label" | "place">): Row {
  return { kind, title: type, label, span: spanOf(place.range), depth: 0, passing: 0, waiting: 0 };
}

function blockRow(block: TimelineBlock, call: TimelineCall | undefined, isCall: boolean): Row {
  if (call && isCall) return { ...plainRow("call", block), title: call.name, state: call.state };
  if (!call && !block.misfit) return plainRow("block", block);
  return { ...plainRow("result", block), title: "result", state: call?.state, misfit: block.misfit ?? undefined };
}

/** Gives each wire the first free lane, and returns how many lanes that takes. A pending call's wire runs to the end. */
function layWires(rows: Row[]): number {
  const open: number[] = new Array(MOST_LANES).fill(0);
  let [lanes, busy, waiting] = [1, 0, 0];
  for (const row of rows) {
    const call = row.kind === "result" ? rows[row.partner ?? -1] : undefined;
    if (call?.lane !== undefined) {
      row.lane = call.lane;
      open[call.lane] = (open[call.lane] ?? 0) - 1;
      if (open[call.lane] === 0) busy &= ~(1 << call.lane);
    }
    [row.passing, row.waiting] = [busy, waiting];
    if (row.kind !== "call") continue;
    const lane = open.includes(0) ? open.indexOf(0) : MOST_LANES - 1;
    row.lane = lane;
    lanes = Math.max(lanes, lane + 1);
    if (row.partner === undefined && row.state !== "pending") continue;
    open[lane] = (open[lane] ?? 0) + 1;
    busy |= 1 << lane;
    if (row.partner === undefined) waiting |= 1 << lane;
  }
  return lanes;
}
