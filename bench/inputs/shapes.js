// Inputs that grow in one direction, each of about `count` parts.
import { FORMS } from "./forms.js";
import { clientCalls, request, serverToolTurns, withFaults } from "./generated.js";

const ASK = { role: "user", content: "Hello" };

/** @type {<T>(count: number, make: (index: number) => T) => T[]} */
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
/** @param {number} index */
const call = (index) => ({ type: "tool_use", id: `toolu_${index}`, name: "lookup", input: {} });
/** @param {number} index */
const result = (index) => ({ type: "tool_result", tool_use_id: `toolu_${index}`, content: "Done" });

/** @type {Record<string, (count: number) => string | Uint8Array>} */
export const SHAPES = {
  "client calls": (count) => clientCalls(count * 230),
  "server-tool turns": (count) => serverToolTurns(count * 230),
  "an issue in each turn": (count) => withFaults(clientCalls(count * 230)),
  "one huge string": (count) => request({ messages: [{ role: "user", content: "word é\n".repeat(count * 25) }] }),
  "parallel calls": (count) =>
    request({
      messages: [
        ASK,
        { role: "assistant", content: times(count, call) },
        { role: "user", content: times(count, result).reverse() },
      ],
    }),
  "orphan results": (count) => request({ messages: [{ role: "user", content: times(count, result) }] }),
  "unknown fields": (count) =>
    request({ messages: [ASK], ...Object.fromEntries(times(count, (index) => [`field_${index}`, 1])) }),
  tools: (count) =>
    request({
      messages: [ASK],
      tools: times(count, (index) => ({ name: `tool_${index}`, input_schema: { type: "object" } })),
    }),
  domains: (count) =>
    request({
      messages: [ASK],
      tools: [
        {
          type: "web_search_20250305",
          name: "web_search",
          allowed_domains: times(count, (index) => `d${index}.example.com`),
        },
      ],
    }),
  "a $ref chain": (count) => {
    const $defs = Object.fromEntries(times(count, (index) => [`d${index}`, { $ref: `#/$defs/d${index + 1}` }]));
    const input_schema = {
      type: "object",
      additionalProperties: false,
      properties: { a: { $ref: "#/$defs/d0" } },
      $defs,
    };
    return request({ messages: [ASK], tools: [{ name: "lookup", strict: true, input_schema }] });
  },
  ...Object.fromEntries(
    ["Python dump", "cassette", "Claude Code transcript", "event stream"].map((form) => [
      form,
      (/** @type {number} */ count) => FORMS[form]?.(serverToolTurns(count * 230)) ?? "",
    ]),
  ),
};
