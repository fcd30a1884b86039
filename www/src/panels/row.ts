// One row of the conversation's picture.
import type { TimelineState } from "turnlint";
import { type Child, h, svg } from "../dom.js";
import type { Row } from "../engine/picture.js";
import type { Level } from "../engine/review.js";
import { icon } from "../icons.js";
import { capitalised, LEVEL_NOUNS } from "../words.js";

export const ROW_HEIGHT = 28;
const MIDDLE = ROW_HEIGHT / 2;
const LANE_WIDTH = 11;
const INDENT = 18;
const MOST_INDENTS = 3;

const MISFITS: Record<string, string> = {
  late: "too late",
  repeat: "repeated",
  orphan: "no call",
  "not-the-clients": "wrong sender",
};

export function drawRow(row: Row, lanes: number, flag: Level | undefined): HTMLElement {
  const title = h("span", { className: "title" }, row.stops ? capitalised(row.title) : row.title);
  const label = h("span", { className: "label", title: row.label }, row.stops ? `turn ${row.label}` : row.label);
  const flagged =
    flag && h("span", { className: `flag ${flag}`, role: "img", ariaLabel: LEVEL_NOUNS[flag] }, icon(flag));
  const className = `row ${row.stops ? "turn" : ""} is-${row.kind} ${row.misfit ? "abandoned" : (row.state ?? "")}`;
  return h("div", { className, role: "option" }, wires(row, lanes), title, label, flagged, ...badges(row));
}

export function stateBadge(state: TimelineState, words: string = state): HTMLElement {
  return h("span", { className: `state ${state}` }, icon(state), h("span", {}, words));
}

function badges({ kind, state, misfit, stops }: Row): Child[] {
  if (stops) return stopBadges(stops);
  if (misfit) return [stateBadge("abandoned", MISFITS[misfit] ?? misfit)];
  return [kind === "call" && state && stateBadge(state)];
}

/** A turn can pause many times, so equal reasons share a badge. */
function stopBadges(stops: string[]): HTMLElement[] {
  return [...new Set(stops)].map((reason) => {
    const times = stops.filter((other) => other === reason).length;
    return h("span", { className: "stop", title: "Stop reason" }, times > 1 ? `${reason} ×${times}` : reason);
  });
}

function wires(row: Row, lanes: number): SVGElement {
  const node = (lanes + 1) * LANE_WIDTH + 6 + Math.min(row.depth, MOST_INDENTS) * INDENT;
  const drawing = svg("svg", { class: "wires", width: node + 11, height: ROW_HEIGHT, "aria-hidden": "true" });
  for (let lane = 0; lane < lanes; lane++) {
    if (!(row.passing & (1 << lane))) continue;
    const style = row.waiting & (1 << lane) ? "wire pending" : "wire";
    drawing.append(svg("path", { class: style, d: `M${laneX(lane)} 0v${ROW_HEIGHT}` }));
  }
  if (row.lane !== undefined) drawing.append(ownWire(row, laneX(row.lane), node));
  if (row.kind === "call" || row.kind === "result") {
    drawing.append(svg("circle", { class: "node", cx: node, cy: MIDDLE, r: 3.5 }));
  }
  return drawing;
}

function laneX(lane: number): number {
  return (lane + 1) * LANE_WIDTH + 2;
}

function ownWire({ kind, partner, state }: Row, x: number, node: number): SVGElement {
  const level = `M${node} ${MIDDLE}H${x + 6}`;
  if (kind === "result") return svg("path", { class: "wire", d: `${level}q-6 0 -6 -6V0` });
  if (partner !== undefined) return svg("path", { class: "wire", d: `${level}q-6 0 -6 6V${ROW_HEIGHT}` });
  if (state === "pending") return svg("path", { class: "wire pending", d: `${level}q-6 0 -6 6V${ROW_HEIGHT}` });
  return svg("path", { class: `wire ${state}`, d: `${level}q-6 0 -6 6v4m-4 0h8` });
}
