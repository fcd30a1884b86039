import { svg } from "./dom.js";

const CIRCLE = "M8 1.75a6.25 6.25 0 1 0 0 12.5a6.25 6.25 0 1 0 0-12.5";

/** Strokes on a grid of 16. Each severity and each state has a shape of its own, so none rests on colour. */
const PATHS = {
  error: `${CIRCLE}M5.8 5.8l4.4 4.4m0-4.4l-4.4 4.4`,
  warning: "M8 2l6.5 11.5h-13zM8 6.5v3M8 11.4v.1",
  info: `${CIRCLE}M8 7.5v3.5M8 5.2v.1`,
  gap: "M8 1.3L14.7 8L8 14.7L1.3 8zM6.6 6.6a1.4 1.4 0 1 1 1.4 1.6v.4M8 10.7v.1",
  valid: `${CIRCLE}M5.3 8.2l1.9 1.9l3.5-4`,
  complete: "M3.5 8.5l3 3l6-7",
  failed: "M8 2l6.5 11.5h-13zM8 6.5v3M8 11.4v.1",
  pending: `${CIRCLE}M8 4.8V8l2.2 1.5`,
  abandoned: "M4 4l8 8m0-8l-8 8",
  unknown: "M5.5 5.8a2.5 2.5 0 1 1 2.5 2.6v1.2M8 12.4v.1",
  open: "M2 12.5v-9h4l1.5 2H14v7z",
  braces: "M6 2.5c-3.5 0 0 5.5-3.5 5.5C6 8 2.5 13.5 6 13.5M10 2.5c3.5 0 0 5.5 3.5 5.5C10 8 13.5 13.5 10 13.5",
  sliders: "M2 5h6m3.5 0H14M2 11h2.5M8 11h6M11.5 3v4M4.5 9v4",
  download: "M8 2.5v7.5M5 7.3l3 3l3-3M3 13.5h10",
  undo: "M5.5 3L2.5 6l3 3M2.5 6H10a3.5 3.5 0 0 1 0 7H7",
  close: "M4 4l8 8m0-8l-8 8",
  theme: "M13.5 9.5A5.8 5.8 0 1 1 6.5 2.5a4.950 4.950 0 0 0 7 7z",
  lock: "M3.5 7h9v6.5h-9zM5.5 7V5a2.5 2.5 0 0 1 5 0v2",
  fix: "M10.9 2.2a3.6 3.6 0 0 0-4 4.9l-4.3 4.3a1.4 1.4 0 0 0 2 2l4.3-4.3a3.6 3.6 0 0 0 4.9-4l-2.2 2.2l-2.3-.6l-.6-2.3z",
  left: "M10 3.5L5.5 8l4.5 4.5",
  right: "M6 3.5L10.5 8L6 12.5",
  expand: "M5 6l3-3l3 3M5 10l3 3l3-3",
  related: "M4 3v4.5a2 2 0 0 0 2 2h6.5M10 7l2.5 2.5L10 12",
};

export type IconName = keyof typeof PATHS;

export function icon(name: IconName): SVGElement {
  return svg("svg", { class: "icon", viewBox: "0 0 16 16", "aria-hidden": "true" }, svg("path", { d: PATHS[name] }));
}
