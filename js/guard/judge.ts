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
    return this.#call((engine) => {
      engine.write(url);
      return engine.exports.guardRoute(method, hasVersionHeader);
    });
  }

  before(exchange: Exchange, isSigned: boolean): GuardVerdict {
    return this.#call((engine) => withExchange(engine, exchange).guardRequest(isSigned));
  }

  after(exchange: Exchange, wasGivenUp: boolean): GuardReport[] {
    return this.#call((engine) => withExchange(engine, exchange).guardResponse(wasGivenUp));
  }

  recording(exchange: Exchange): string {
    return this.#call((engine) => {
      engine.write(JSON.stringify(exchange));
      return engine.text(engine.exports.guardRecording());
    });
  }

  /** After a failure the next call gets a fresh instance, which knows nothing of earlier responses. */
  #call<T>(call: (engine: Engine) => T): T {
    const engine = this.start();
    this.#engine = undefined;
    const result = call(engine);
    if (engine.memorySize <= KEPT_MEMORY) this.#engine = engine;
    return result;
  }
}

/** Hands the bodies over apart from the rest, since escaping them here would take longer than checking them. */
function withExchange(engine: Engine, { request, response }: Exchange): Engine["exports"] {
  const opening = `{"request":{"url":${JSON.stringify(request.url)},"headers":${JSON.stringify(request.headers)},"body":`;
  const answer = response ? [`},"response":{"status":${response.status},"body":`, response.body ?? ""] : [];
  for (const [position, part] of [opening, request.body, ...answer, "}}"].entries()) {
    engine.write(part);
    engine.exports.guardWrite(position % 2 === 1);
  }
  return engine.exports;
}
