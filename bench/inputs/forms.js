// One request, as each input form holds it.
import { inspect } from "node:util";
import { gzipSync } from "node:zlib";

const URL = "https://api.anthropic.com/v1/messages";

/** @typedef {{ role: string, content: string | Record<string, unknown>[] }} Message */

/** @type {Record<string, (json: string) => string | Uint8Array>} */
export const FORMS = {
  JSON: (json) => json,
  "indented JSON": (json) => JSON.stringify(JSON.parse(json), null, 2),
  "UTF-16": (json) => Buffer.from(`\ufeff${json}`, "utf16le"),
  gzip: (json) => gzipSync(json),
  "Markdown fence": (json) => `It fails on this:\n\n\`\`\`json\n${json}\n\`\`\`\n`,
  "JSON in a string": (json) => JSON.stringify(json),
  curl: (json) => `curl ${URL} -H 'anthropic-version: 2023-06-01' -d '${json}'`,
  "Python dump": (json) =>
    `Request options: {'method': 'post', 'url': '/v1/messages', 'json_data': ${json.replace(/(?<!\\)"/g, "'")}}`,
  "Node dump": (json) => inspect(JSON.parse(json), { depth: null, maxArrayLength: null, maxStringLength: null }),
  HAR: (json) =>
    JSON.stringify({ log: { entries: [{ request: { method: "POST", url: URL, postData: { text: json } } }] } }),
  cassette: (json) => `interactions:\n- request:\n    method: POST\n    uri: ${URL}\n    body: '${json}'\n`,
  "Claude Code transcript": (json) => messagesOf(json).map(transcriptLine).join("\n"),
  "event stream": (json) =>
    eventsOf(messagesOf(json))
      .map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`)
      .join(""),
  "JSON Lines, each turn resent": exchangeLines,
};

/** @type {(json: string) => Message[]} */
const messagesOf = (json) => JSON.parse(json).messages;

/** @type {(message: Message, index: number) => string} */
const transcriptLine = (message, index) =>
  JSON.stringify({ parentUuid: index > 0 ? `u${index - 1}` : null, uuid: `u${index}`, type: message.role, message });

/** @param {Message[]} messages */
function eventsOf(messages) {
  const words = JSON.stringify(messages).match(/.{1,120}/g) ?? [];
  return [
    { type: "message_start", message: { id: "msg_1", type: "message", role: "assistant", content: [] } },
    { type: "content_block_start", index: 0, content_block: { type: "text", text: "" } },
    ...words.map((text) => ({ type: "content_block_delta", index: 0, delta: { type: "text_delta", text } })),
    { type: "content_block_stop", index: 0 },
    { type: "message_delta", delta: { stop_reason: "end_turn" } },
    { type: "message_stop" },
  ];
}

/**
 * Conversations of up to eight exchanges, each of which sends the earlier replies back.
 * @param {string} json
 */
export function exchangeLines(json) {
  const { messages, ...fields } = JSON.parse(json);
  const lines = [];
  for (let reply = 1; reply < messages.length; reply += 2) {
    const first = reply - (reply % 16);
    const sent = [{ role: "user", content: `Question ${first}` }, ...messages.slice(first + 1, reply)];
    const stop_reason = messages[reply].content.at(-1).type === "tool_use" ? "tool_use" : "end_turn";
    const body = { id: `msg_${reply}`, type: "message", ...messages[reply], stop_reason };
    lines.push(
      `${JSON.stringify({ request: { body: { ...fields, messages: sent } }, response: { status: 200, body } })}\n`,
    );
  }
  return lines.join("");
}
