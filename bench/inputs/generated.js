// Valid requests of three shapes, as JSON text.
import { Random } from "./random.js";

const MODEL = "claude-sonnet-4-6";
const WEB_SEARCH = { type: "web_search_20250305", name: "web_search", max_uses: 5 };

/**
 * Short conversations of a few kilobytes, as most traffic is.
 * @param {number} count
 */
export function everydayRequests(count) {
  const random = new Random();
  return Array.from({ length: count }, () => {
    const tools = Array.from({ length: 1 + random.below(4) }, (_, index) => clientTool(random, index));
    const calls = Array.from({ length: random.below(3) }, () => clientRound(random, 40)).flat();
    const search = random.below(5) === 0 ? searchRound(random) : [];
    const messages = [{ role: "user", content: random.prose(30) }, ...search, ...calls];
    return request({ system: random.prose(random.below(300) + 1), tools: [...tools, WEB_SEARCH], messages });
  });
}

/** @param {number} size in bytes */
export function serverToolTurns(size) {
  return request({ tools: [WEB_SEARCH], messages: history(size, searchRound) });
}

/** @param {number} size in bytes */
export function clientCalls(size) {
  return request({ tools: [clientTool(new Random(), 0)], messages: history(size, (random) => clientRound(random, 2)) });
}

/**
 * The request with every client result under a wrong id.
 * @param {string} json
 */
export function withFaults(json) {
  return json.replaceAll('"tool_use_id":"toolu_', '"tool_use_id":"toolu_lost');
}

/** @param {object} fields */
export function request(fields) {
  return JSON.stringify({ model: MODEL, max_tokens: 4096, ...fields });
}

/**
 * @param {number} size
 * @param {(random: Random) => object[]} round
 */
function history(size, round) {
  const random = new Random();
  /** @type {object[]} */
  const messages = [{ role: "user", content: random.prose(20) }];
  for (let length = 0; length < size; ) {
    const added = round(random);
    messages.push(...added);
    length += Buffer.byteLength(JSON.stringify(added));
  }
  return messages;
}

/**
 * @param {Random} random
 * @param {number} index
 */
function clientTool(random, index) {
  const properties = { query: { type: "string", description: random.prose(10) }, limit: { type: "integer" } };
  const input_schema = { type: "object", properties, required: ["query"] };
  return { name: `lookup_${index}`, description: random.prose(25), input_schema };
}

/**
 * @param {Random} random
 * @param {number} resultWords
 */
function clientRound(random, resultWords) {
  const id = `toolu_01${random.token(22)}`;
  return [
    { role: "assistant", content: [{ type: "tool_use", id, name: "lookup_0", input: { query: random.prose(2) } }] },
    { role: "user", content: [{ type: "tool_result", tool_use_id: id, content: random.prose(resultWords) }] },
  ];
}

/** @param {Random} random */
function searchRound(random) {
  const id = `srvtoolu_01${random.token(22)}`;
  const text = (/** @type {number} */ words) => random.prose(words, { isAscii: false });
  const pages = Array.from({ length: 5 }, () => ({ url: `https://example.com/${random.token(12)}`, title: text(8) }));
  const results = pages.map((page) => ({ type: "web_search_result", ...page, encrypted_content: random.token(1600) }));
  const citation = {
    type: "web_search_result_location",
    ...pages[0],
    encrypted_index: random.token(200),
    cited_text: text(25),
  };
  const content = [
    { type: "server_tool_use", id, name: "web_search", input: { query: text(5) } },
    { type: "web_search_tool_result", tool_use_id: id, content: results },
    { type: "text", text: text(120), citations: [citation] },
  ];
  return [
    { role: "assistant", content },
    { role: "user", content: text(15) },
  ];
}
