import type { Evidence } from "turnlint";
import { h } from "../dom.js";

/** The page's only outside links. Their addresses come from the engine's source map, never from the input. */
export function sourceList(sources: Evidence[]): HTMLElement {
  const items = sources.map(({ id, url, read, official }) =>
    h(
      "li",
      {},
      h("a", { href: url, target: "_blank", rel: "noreferrer" }, url.replace(/^https:\/\//, "")),
      h("small", {}, `${id} · ${official ? "official" : "not official"} · read ${read}`),
    ),
  );
  return h("ul", { className: "sources" }, ...items);
}
