import { button, byId, fill, h } from "./dom.js";
import { Stopped } from "./engine/client.js";

const SHOWN_FOR = 8000;

let timer: number | undefined;

export function notify(message: string, undo?: () => void): void {
  const undoButton = undo && button("", undo, "Undo");
  fill(byId("toast"), h("div", {}, message, undoButton));
  clearTimeout(timer);
  timer = setTimeout(dismissNotice, SHOWN_FOR);
}

export function dismissNotice(): void {
  fill(byId("toast"));
}

/** Whatever an action failed with is told to the user, so that nothing fails in silence. */
export function reportFailures(): void {
  addEventListener("unhandledrejection", (event) => {
    if (event.reason instanceof Stopped) event.preventDefault();
    else notify(event.reason instanceof Error ? event.reason.message : String(event.reason));
  });
}
