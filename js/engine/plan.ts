import type { PlanDescription } from "../generated/types.js";
import { callEngine } from "./engine.js";
import type { Input } from "./types.js";

/** Whether a plan is valid, and what it allows and requires. */
export function describePlan(plan: Input): PlanDescription {
  return callEngine(plan, undefined, (engine) => engine.exports.describePlan() as PlanDescription);
}

/** A starting plan for one of the seven activations. What the user must decide is left out, for `check` to name. */
export function startPlan(activation: string): object {
  return callEngine(activation, undefined, (engine) => JSON.parse(engine.text(engine.exports.writePlan(false))));
}

/** Like `startPlan`, but with the models, tools and betas of real traffic, and none of its messages or secrets. */
export function draftPlan(capture: Input): object {
  return callEngine(capture, undefined, (engine) => JSON.parse(engine.text(engine.exports.writePlan(true))));
}
