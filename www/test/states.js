// Each state of the page: the address to start from, and how to get there.
import { everyState, stuck, transcript } from "./inputs.js";
import { applyFix, open, paste, press, previewAll } from "./support.js";

const shows = (selector) => (page) => page.locator(selector).first().waitFor();
const opensMenu = (name) => (page) => page.locator("summary", { hasText: name }).click();

export const STATES = {
  empty: [""],
  error: ["#/example/bare-error"],
  stuck: ["#/example/stuck-conversation", shows(".row")],
  container: ["#/example/lost-container", shows(".row")],
  stream: ["#/example/broken-stream", shows(".row")],
  zdr: ["#/example/zdr-plan"],
  plan: ["#/example/valid-plan"],
  valid: [
    "",
    (page) => paste(page, { ...stuck(), messages: stuck().messages.slice(0, 1) }).then(() => shows(".row")(page)),
  ],
  unknown: ["", (page) => paste(page, "Dear diary, the ferry was late.")],
  states: ["", (page) => paste(page, everyState()).then(() => shows(".row")(page))],
  large: ["", (page) => open(page, "session.jsonl", transcript(4.1e6)).then(() => shows(".row")(page))],
  "plan-tab": ["", (page) => press(page, "Plan")],
  examples: ["", opensMenu("Examples")],
  headers: ["#/example/stuck-conversation", opensMenu("Headers")],
  export: ["#/example/stuck-conversation", opensMenu("Export")],
  preview: ["#/example/stuck-conversation", previewAll],
  fixed: ["#/example/stuck-conversation", (page) => previewAll(page).then(() => applyFix(page))],
  rules: ["#/rules", shows(".rule-index .item")],
  rule: ["#/rule/server-call-unanswered", shows(".sample mark")],
};
