// A stand-in for the Messages API on the loopback interface.
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

export const ANSWER = "High tide is at 07:15.";

const usage = { input_tokens: 9, output_tokens: 9 };
const opening = { id: "msg_1", type: "message", role: "assistant", model: "claude-sonnet-4-6", usage };
const events = [
  { type: "message_start", message: { ...opening, content: [], stop_reason: null } },
  { type: "content_block_start", index: 0, content_block: { type: "text", text: "" } },
  ...ANSWER.split(/(?= )/).map((text) => ({
    type: "content_block_delta",
    index: 0,
    delta: { type: "text_delta", text },
  })),
  { type: "content_block_stop", index: 0 },
  { type: "message_delta", delta: { stop_reason: "end_turn" }, usage },
  { type: "message_stop" },
];

/** `received` collects the body of each request. */
export async function startApi() {
  const received = [];
  const server = createServer(async (request, response) => {
    const body = await json(request);
    received.push(body);
    response.setHeader("content-type", body.stream ? "text/event-stream" : "application/json");
    if (body.stream)
      for (const event of events) response.write(`event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`);
    else
      response.write(
        JSON.stringify({ ...opening, content: [{ type: "text", text: ANSWER }], stop_reason: "end_turn" }),
      );
    response.end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}`, received, close };
}
