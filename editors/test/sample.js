/** A request with CRLF line ends, whose one fault is a tool's name that stands after an emoji. */
export const SAMPLE = `{
  "model": "claude-sonnet-4-6",
  "max_tokens": 1024,
  "system": "🌊", "tools": [{ "type": "web_search_20250305", "name": "search" }],
  "messages": [
    { "role": "user", "content": "When is high tide?" },
    { "role": "assistant", "content": [
      { "type": "server_tool_use", "id": "srvtoolu_01", "name": "web_search", "input": { "query": "tides" } },
      { "type": "web_search_tool_result", "tool_use_id": "srvtoolu_01", "content": [] }
    ] },
    { "role": "user", "content": "Go on" }
  ]
}
`.replaceAll("\n", "\r\n");

export const FIXED = SAMPLE.replace('"search"', '"web_search"');
