// A call of `fetch`, read without using it up.

/** The API takes 32 MB. Past twice that, the guard keeps no copy of a body. */
export const MAX_BODY = 64 * 2 ** 20;

type Fetch = typeof globalThis.fetch;

export class Outgoing {
  readonly url: string;
  readonly method: string;
  readonly headers: Headers;
  readonly signal: AbortSignal | undefined;
  readonly #request: Request | undefined;

  constructor(
    private readonly input: Parameters<Fetch>[0],
    private init: RequestInit | undefined,
  ) {
    // Not `instanceof`: a polyfill has a `Request` of its own.
    this.#request = typeof input === "object" && "url" in input ? input : undefined;
    const url = this.#request?.url ?? String(input);
    this.url = URL.canParse(url) ? new URL(url).href : url;
    this.method = init?.method ?? this.#request?.method ?? "GET";
    this.headers = new Headers(init?.headers ?? this.#request?.headers);
    this.signal = init?.signal ?? this.#request?.signal;
  }

  /** An AWS signature covers the body. */
  get isSigned(): boolean {
    return this.headers.get("authorization")?.startsWith("AWS4-") ?? false;
  }

  /** The `anthropic-` headers. Credentials never enter the engine. */
  get apiHeaders(): Record<string, string> {
    const kept: Record<string, string> = {};
    this.headers.forEach((value, name) => {
      if (name === "anthropic-version" || name === "anthropic-beta") kept[name] = value;
    });
    return kept;
  }

  /** The body. Rejects if it is not UTF-8 or is too large. */
  async text(): Promise<string> {
    const body = this.init?.body;
    if (typeof body === "string" && body.length <= MAX_BODY) return body;
    const reader = this.#copyOfBody()?.getReader();
    const giveUp = () => void reader?.cancel().catch(() => {});
    this.signal?.addEventListener("abort", giveUp);
    try {
      return reader ? await readText(reader) : "";
    } finally {
      this.signal?.removeEventListener("abort", giveUp);
      giveUp();
    }
  }

  /** Sends the call as it was made, or with another body. */
  send(fetch: Fetch, body?: string): Promise<Response> {
    if (body === undefined) return fetch(this.input, this.init);
    const headers = new Headers(this.headers);
    headers.delete("content-length");
    return fetch(this.input, { ...this.init, headers, body });
  }

  #copyOfBody(): ReadableStream<Uint8Array> | null | undefined {
    const body = this.init?.body;
    if (body === undefined || body === null) return this.#request?.clone().body;
    const stream = new Response(body).body;
    const isReadOnce = typeof body === "object" && ("getReader" in body || Symbol.asyncIterator in body);
    if (!stream || !isReadOnce) return stream;
    const [copy, sent] = stream.tee();
    this.init = { ...this.init, body: sent };
    return copy;
  }
}

async function readText(reader: ReadableStreamDefaultReader<Uint8Array>): Promise<string> {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let text = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    text += decoder.decode(chunk.value, { stream: true });
    if (text.length > MAX_BODY) throw new RangeError("it is over 64 MiB");
  }
  return text + decoder.decode();
}
