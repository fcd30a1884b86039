// The guard refuses this request before it leaves the process, so the example needs no key.
import Anthropic from "@anthropic-ai/sdk";
import { guard } from "turnlint/fetch";

const client = new Anthropic({ apiKey: "unused", fetch: guard({ mode: "block", fetch: () => Promise.reject() }) });

try {
  await client.messages.create({
    model: "claude-sonnet-4-6",
    max_tokens: 1024,
    tools: [{ type: "web_search_20250305", name: "web_search", allowed_domains: ["https://example.com"] }],
    messages: [{ role: "user", content: "When does the first ferry leave?" }],
  });
} catch (error) {
  console.log(`${error.status}: ${error.error.error.message}`);
}
