// Watches a response go by, without holding it up.
import { MAX_BODY } from "./outgoing.js";

/** Gets the text that went by, if it was kept, and whether the caller stopped reading before its end. */
export type OnEnd = (text: string | undefined, wasGivenUp: boolean) => void;

/**
 * The same response, whose body is read only as fast as the caller reads it. `onEnd` runs once, before the caller
 * sees the end, so the response is known by the time that the next request is made.
 */
export function watch(response: Response, signal: AbortSignal | undefined, onEnd: OnEnd): Response {
  const isText = /json|text\/event-stream/i.test(response.headers.get("content-type") ?? "json");
  if (!isText || typeof response.body?.getReader !== "function") {
    onEnd(undefined, false);
    return response;
  }
  const watched = new Response(watchBody(response.body, signal, onEnd), response);
  const { url, redirected, type, headers } = response;
  const kept = Object.entries({ url, redirected, type, headers }).map(([name, value]) => [name, { value }]);
  return Object.defineProperties(watched, Object.fromEntries(kept));
}

function watchBody(body: ReadableStream<Uint8Array>, signal: AbortSignal | undefined, onEnd: OnEnd) {
  const reader = body.getReader();
  const decoder = new TextDecoder();
  let text: string | undefined = "";
  let hasEnded = false;
  const end = (wasGivenUp: boolean) => {
    if (!hasEnded) onEnd(text, wasGivenUp);
    hasEnded = true;
    text = undefined;
  };
  const source: UnderlyingDefaultSource<Uint8Array> = {
    async pull(controller) {
      const { done, value } = await reader.read().catch((error) => {
        end(signal?.aborted ?? false);
        throw error;
      });
      if (hasEnded) return;
      if (done) {
        end(false);
        return controller.close();
      }
      text = text === undefined || text.length > MAX_BODY ? undefined : text + decoder.decode(value, { stream: true });
      controller.enqueue(value);
    },
    cancel(reason) {
      end(true);
      return reader.cancel(reason);
    },
  };
  return new ReadableStream(source, { highWaterMark: 0 });
}
