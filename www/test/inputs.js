// Invented traffic for the page's tests, screenshots and measurements.
const TOOLS = [
  { type: "web_search_20250305", name: "web_search" },
  { type: "code_execution_20260120", name: "code_execution" },
  {
    name: "get_fare",
    description: "Returns a fare in euros, as a number.",
    input_schema: { type: "object" },
    allowed_callers: ["code_execution_20260120"],
  },
];

export const user = (content) => ({ role: "user", content });
export const assistant = (...content) => ({ role: "assistant", content });
export const text = (text) => ({ type: "text", text });

export function request(messages) {
  return { model: "claude-sonnet-4-6", max_tokens: 1024, tools: TOOLS, messages };
}

export function search(id) {
  return { type: "server_tool_use", id: `srvtoolu_${id}`, name: "web_search", input: { query: `ferry times ${id}` } };
}

export function found(id, size = 400) {
  const encrypted_content = "RXFnZkNpb0lBUmdC".repeat(size / 16);
  const result = { type: "web_search_result", url: "https://example.com/ferries", title: "Ferries", encrypted_content };
  return { type: "web_search_tool_result", tool_use_id: `srvtoolu_${id}`, content: [result] };
}

export function exchange(messages, content, stop_reason) {
  const body = { id: "msg_01", type: "message", role: "assistant", model: "claude-sonnet-4-6", content, stop_reason };
  if (stop_reason === "tool_use") body.container = { id: "container_01" };
  const headers = { "anthropic-version": "2023-06-01" };
  return { request: { headers, body: request(messages) }, response: { status: 200, body } };
}

export const jsonLines = (values) => values.map((value) => `${JSON.stringify(value)}\n`).join("");

/** A request whose one fault is a search that never got its result. */
export function stuck(id = "lost") {
  return request([user("When is the first ferry? ⛴🌊"), assistant(text("Looking."), search(id)), user("Go on.")]);
}

/** A transcript with a call in each state, calls nested in a code run, and a second conversation. */
export function everyState() {
  const caller = { type: "code_execution_20260120", tool_id: "srvtoolu_run" };
  const fare = (pier) => ({ type: "tool_use", id: `toolu_${pier}`, name: "get_fare", input: { pier }, caller });
  const failure = { ...found("b"), content: { type: "web_search_tool_result_error", error_code: "unavailable" } };
  const run = { ...search("run"), name: "code_execution", input: { code: "print(await cheapest(piers))" } };
  const first = [search("a"), found("a"), search("b"), failure, search("c")];
  const second = [run, fare("north"), fare("south")];
  const history = [user("When is the first ferry?"), assistant(...first), user("And the fares?")];
  const fares = ["north", "south"].map((pier) => ({
    type: "tool_result",
    tool_use_id: `toolu_${pier}`,
    content: "18.50",
  }));
  const body = { ...request([...history, assistant(...second), user(fares)]), container: "container_01" };
  return jsonLines([
    exchange(history.slice(0, 1), first, "pause_turn"),
    exchange([user("Name a colour.")], [text("Teal.")], "end_turn"),
    exchange(history, second, "tool_use"),
    { request: { body } },
  ]);
}

export function manyTurns(count) {
  const pair = (_, id) => [user(`Question ${id}`), assistant(search(id), found(id), text(`Answer ${id}`))];
  return request([...Array.from({ length: count / 2 }, pair).flat(), user("The last question")]);
}

/** JSON Lines of about this many bytes. The first and the last line each have one fault. */
export function transcript(bytes) {
  const line = (_, id) =>
    exchange([user(`Question ${id} ⛴`)], [search(id), found(id, 4000), text("At six.")], "end_turn");
  const sound = Array.from({ length: Math.ceil(bytes / jsonLines([line(0, 0)]).length) }, line);
  return jsonLines([{ request: { body: stuck("first") } }, ...sound, { request: { body: stuck("last") } }]);
}
