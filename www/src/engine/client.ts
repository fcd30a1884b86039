import wasmAddress from "../../../dist/turnlint.wasm?url";
import type { Tasks } from "./tasks.js";
import type { Answer, Order } from "./worker.js";
import EngineWorker from "./worker.js?worker&inline";

/** What a task rejects with when its worker was stopped. Nobody needs to be told. */
export class Stopped extends Error {}

const compiled = fetch(wasmAddress).then(async (response) => {
  if (!response.ok) throw new Error(`The engine did not load (status ${response.status}). Reload the page.`);
  return WebAssembly.compile(await response.arrayBuffer());
});

/** A worker with the engine in it. */
export class Client {
  readonly #worker = new EngineWorker();
  readonly #waiting: { resolve(value: unknown): void; reject(error: Error): void }[] = [];
  readonly #started = compiled.then((module) => this.#send({ name: "start", args: [module] }));
  #ended?: Error;

  constructor() {
    this.#worker.onmessage = ({ data }: MessageEvent<Answer>) => {
      const caller = this.#waiting.shift();
      if ("value" in data) caller?.resolve(data.value);
      else caller?.reject(new Error(data.failure));
    };
    this.#worker.onerror = () => this.stop(new Error("The engine stopped. Reload the page."));
  }

  async run<Name extends keyof Tasks>(
    name: Name,
    ...args: Parameters<Tasks[Name]>
  ): Promise<Awaited<ReturnType<Tasks[Name]>>> {
    await this.#started;
    return (await this.#send({ name, args })) as Awaited<ReturnType<Tasks[Name]>>;
  }

  /** Ends any work at once, and frees the worker's memory. */
  stop(reason: Error = new Stopped()): void {
    this.#ended = reason;
    this.#worker.terminate();
    for (const { reject } of this.#waiting.splice(0)) reject(reason);
  }

  #send(order: Order): Promise<unknown> {
    if (this.#ended) return Promise.reject(this.#ended);
    this.#worker.postMessage(order);
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }
}

/** The worker for text in the editor and for the rule list. A held file gets one of its own. */
export const shared = new Client();
