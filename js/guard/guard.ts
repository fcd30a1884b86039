import { load } from "@engine/binary";
import type { Options } from "../engine/types.js";
import type { GuardReport, GuardVerdict } from "../generated/types.js";
import { printable } from "../render/text.js";
import { watch } from "./incoming.js";
import { type Exchange, Judge } from "./judge.js";
import { Outgoing } from "./outgoing.js";

type Fetch = typeof globalThis.fetch;

export interface GuardOptions extends Options {
  /** `warn` (the default) reports and sends. `block` answers a faulty request with a 400. `repair` fixes its history. */
  mode?: "warn" | "block" | "repair";
  /** Lets `repair` apply unsafe fixes too. */
  unsafe?: boolean;
  /** What sends the requests. By default, the global `fetch`. */
  fetch?: Fetch;
  /** Gets each distinct report once. By default they go to `console.warn`. */
  onReport?: (report: GuardReport) => void;
  /** Gets each exchange as a line of a transcript, with its line ending and without credentials. */
  record?: (line: string) => void;
}

/** A `fetch` that checks Messages API requests and their responses. Throws for bad options or an invalid plan. */
export function guard(options: GuardOptions = {}): Fetch {
  const instance = new Guard(options);
  return (input, init) => instance.fetch(input, init);
}

class Guard {
  readonly #judge: Judge;
  readonly #hasPlan: boolean;
  readonly #send: Fetch;
  readonly #onReport: (report: GuardReport) => void;
  readonly #record: ((line: string) => void) | undefined;
  readonly #said = new Set<string>();

  constructor({ mode = "warn", unsafe = false, fetch, onReport = toConsole, record, ...options }: GuardOptions) {
    if (typeof unsafe !== "boolean") throw new TypeError('The option "unsafe" must be true or false.');
    // Taken now, so that the guard itself can be made the global `fetch`.
    const send = fetch ?? globalThis.fetch;
    this.#send = (input, init) => send(input, init);
    this.#judge = new Judge(options, String(mode), unsafe);
    this.#hasPlan = options.plan !== undefined;
    this.#onReport = onReport;
    this.#record = record;
    try {
      this.#judge.start();
    } catch (error) {
      // In a browser the engine may not be loaded yet. The first request loads it.
      if (error instanceof TypeError || this.#hasPlan) throw error;
    }
  }

  async fetch(input: Parameters<Fetch>[0], init?: RequestInit): Promise<Response> {
    const outgoing = new Outgoing(input, init);
    const { request, refusal, body } = await this.#judgeRequest(outgoing);
    if (refusal !== undefined) {
      outgoing.signal?.throwIfAborted();
      if (request) this.#keep({ request });
      return refuse(refusal);
    }
    if (!request) return outgoing.send(this.#send);

    const sent = { ...request, body: body ?? request.body };
    const response = await outgoing.send(this.#send, body).catch((error) => {
      this.#keep({ request: sent });
      throw error;
    });
    const finish = (text: string | undefined, wasGivenUp: boolean) =>
      this.#judgeResponse({ request: sent, response: { status: response.status, body: text } }, wasGivenUp);
    return watch(response, outgoing.signal, finish);
  }

  async #judgeRequest(outgoing: Outgoing): Promise<Partial<GuardVerdict & Exchange>> {
    try {
      await load();
      const route = this.#judge.route(outgoing.method, outgoing.url, outgoing.headers.has("anthropic-version"));
      if (route === false) return {};
      if (route !== true) return this.#block(`The ${route} API retains data, which the plan forbids.`);
      const request = { url: outgoing.url, headers: outgoing.apiHeaders, body: await outgoing.text() };
      outgoing.signal?.throwIfAborted();
      const verdict = this.#judge.before({ request }, outgoing.isSigned);
      for (const report of verdict.reports) this.#report(report);
      return { request, ...verdict };
    } catch (error) {
      outgoing.signal?.throwIfAborted();
      const message = `A request could not be checked: ${reasonOf(error)}`;
      if (this.#hasPlan) return this.#block(message);
      this.#sayOnce({ kind: "failure", message });
      return {};
    }
  }

  #judgeResponse(exchange: Exchange, wasGivenUp: boolean): void {
    try {
      const hasBody = exchange.response?.body !== undefined;
      for (const report of hasBody ? this.#judge.after(exchange, wasGivenUp) : []) this.#report(report);
    } catch (error) {
      this.#sayOnce({ kind: "failure", message: `A response could not be checked: ${reasonOf(error)}` });
    }
    this.#keep(exchange);
  }

  #keep(exchange: Exchange): void {
    const failed = (error: unknown) =>
      this.#sayOnce({ kind: "failure", message: `An exchange could not be recorded: ${reasonOf(error)}` });
    attempt(() => this.#record?.(this.#judge.recording(exchange)), failed);
  }

  #block(message: string): { refusal: string } {
    this.#sayOnce({ kind: "blocked", severity: "error", message });
    return { refusal: `turnlint did not send this request. ${message}` };
  }

  #sayOnce(report: GuardReport): void {
    if (this.#said.has(report.message)) return;
    if (this.#said.size >= MAX_SAID) this.#said.clear();
    this.#said.add(report.message);
    this.#report(report);
  }

  #report(report: GuardReport): void {
    attempt(() => this.#onReport(report), console.error);
  }
}

const MAX_SAID = 100;

/** Runs a callback of the user's, which must not fail the request whether it throws or rejects. */
function attempt(callback: () => unknown, onFailure: (error: unknown) => void): void {
  new Promise((resolve) => resolve(callback())).catch(onFailure);
}

/** A panic's message may quote the text that it choked on, so only its first line, the place, is kept. */
function reasonOf(error: unknown): string {
  return String((error as Error | undefined)?.message ?? error).split("\n", 1)[0] as string;
}

/** In the API's own shape, so that an SDK throws its usual error for a bad request and does not retry. */
function refuse(message: string): Response {
  const body = { type: "error", error: { type: "invalid_request_error", message }, request_id: null };
  const headers = { "content-type": "application/json", "x-should-retry": "false", "x-turnlint": "blocked" };
  return new Response(JSON.stringify(body), { status: 400, statusText: "Bad Request", headers });
}

function toConsole({ kind, severity, code, pointer, message, help }: GuardReport): void {
  const label = `${kind === "issue" ? severity : kind}${code ? `[${code}]` : ""}`;
  const sentences = [message.replace(/\.$/, ""), help].filter(Boolean).join(". ");
  console.warn(printable(`turnlint: ${label}${pointer ? ` at ${pointer}` : ""}: ${sentences}`));
}
