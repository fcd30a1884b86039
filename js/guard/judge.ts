// The engine's side of one guard. It has an instance to itself, which holds what the guard has seen.
import { Engine } from "../engine/engine.js";
import type { Options } from "../engine/types.js";
import type { GuardReport, GuardVerdict } from "../generated/types.js";

/** WebAssembly memory never shrinks, so an instance that one huge request has grown past this is replaced. */
const KEPT_MEMORY = 384 * 2 ** 20;

/** An exchange as the engine takes it. */
export interface Exchange {
  request: { url: string; headers: Record<string, string>; body: string };
  response?: { status: number; body?: string };
}

export class Judge {
  #engine: Engine | undefined;

  constructor(
    private readonly options: Options,
    private readonly mode: string,
    private readonly unsafe: boolean,
  ) {}

  /** Throws a TypeError for bad options or an invalid plan. */
  start(): Engine {
    if (this.#engine) return this.#engine;
    const engine = new Engine();
    engine.configure(this.options);
    engine.exports.startGuard(this.mode, this.unsafe);
    this.#engine = engine;
    return engine;
  }

  /** Whether to check a request, or the name of an endpoint that the plan bars. */
  route(method: string, url: string, hasVersionHeader: boolean): boolean | string {
    return this.#call(url, (engine) => engine.exports.guardRoute(method, hasVersionHeader));
  }

  before(exchange: Exchange, isSigned: boolean): GuardVerdict {
    return this.#call(JSON.stringify(exchange), (engine) => engine.exports.guardRequest(isSigned));
  }

  after(exchange: Exchange, wasGivenUp: boolean): GuardReport[] {
    return this.#call(JSON.stringify(exchange), (engine) => engine.exports.guardResponse(wasGivenUp));
  }

  recording(exchange: Exchange): string {
    return this.#call(JSON.stringify(exchange), (engine) => engine.text(engine.exports.guardRecording()));
  }

  /** After a failure the next call gets a fresh instance, which knows nothing of earlier responses. */
  #call<T>(input: string, call: (engine: Engine) => T): T {
    const engine = this.start();
    this.#engine = undefined;
    engine.write(input);
    const result = call(engine);
    if (engine.memorySize <= KEPT_MEMORY) this.#engine = engine;
    return result;
  }
}
