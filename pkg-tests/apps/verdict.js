/** The same small job for every runtime: what it returns shows that the engine ran. */
export async function verdict({ init, check }) {
  await init();
  const call = { type: "server_tool_use", id: "srvtoolu_01", name: "web_search", input: { query: "tide tables" } };
  const messages = [
    { role: "user", content: "When is high tide? 🌊" },
    { role: "assistant", content: [call] },
    { role: "user", content: "Go on" },
  ];
  const tools = [{ type: "web_search_20250305", name: "web_search" }];
  const { issues } = check(JSON.stringify({ model: "claude-sonnet-4-6", max_tokens: 1024, tools, messages }));
  return issues.map(({ code, pointer }) => `${code} ${pointer}`).join();
}
