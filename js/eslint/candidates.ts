// Finds the objects in a file that are surely meant for the Messages API.
import type { SourceCode } from "eslint";
import { isServerToolType } from "../engine/assist.js";
import type { PlatformName } from "../generated/types.js";
import type { Evaluator } from "./evaluate.js";
import { SDK_CALL } from "./flow.js";
import { dottedName, memberOf, type Node, type ObjectValue, stringOf, unknown, type Value, wrapped } from "./value.js";

const SDK_PACKAGE = /["']@anthropic-ai\/(?:(\w+)-)?sdk\b/g;
const PLATFORM_OF_SDK: Record<string, PlatformName> = {
  bedrock: "bedrock",
  vertex: "vertex",
  foundry: "foundry",
  aws: "claude-on-aws",
};

/** The first argument of each SDK call. Other SDKs have a `messages.create` too, so the name alone is not enough. */
export function findRequests(evaluator: Evaluator): Value[] {
  const { text } = evaluator.source;
  const usesSdk = sdksIn(evaluator.source).size > 0;
  const mentionsHeader = /anthropic-beta/i.test(text);
  return [...evaluator.nodesOf("CallExpression")].flatMap((call) => {
    const method = SDK_CALL.exec(dottedName(call.callee as Node))?.[1];
    const [argument, requestOptions] = method ? (call.arguments as Node[]) : [];
    const body = argument && evaluator.evaluate(argument);
    if (body?.kind !== "object" || !isForClaude(body, usesSdk)) return [];
    // Counting tokens needs no `max_tokens`.
    const request = { ...body, isOpen: body.isOpen || method === "countTokens" };
    const options = requestOptions && evaluator.evaluate(requestOptions);
    return [mentionsHeader || (options && mayHaveHeaders(options)) ? withMoreBetas(request) : request];
  });
}

function isForClaude(body: ObjectValue, usesSdk: boolean): boolean {
  const tools = memberOf(body, "tools");
  return (
    /(^|anthropic\.)claude-/.test(stringOf(memberOf(body, "model")) ?? "") ||
    (tools?.kind === "array" && tools.items.some(isServerTool)) ||
    (usesSdk && body.members.has("model") && body.members.has("messages"))
  );
}

function mayHaveHeaders(options: Value): boolean {
  return options.kind !== "object" || options.isOpen || options.members.has("headers");
}

/** Headers set elsewhere may add to `betas`. */
function withMoreBetas(request: ObjectValue): ObjectValue {
  const betas = request.members.get("betas");
  if (betas?.value.kind !== "array") return request;
  const value = { ...betas.value, items: [...betas.value.items, unknown(betas.value.node)] };
  return { ...request, members: new Map(request.members).set("betas", { ...betas, value }) };
}

/** Server tool definitions anywhere, unless the file goes on to change them. */
export function findTools(evaluator: Evaluator): Value[] {
  return [...evaluator.nodesOf("ObjectExpression")].flatMap((node) => {
    const tool = evaluator.object(node);
    if (!isServerTool(tool) || evaluator.flow.fateOf(node) === "changed") return [];
    // With no name and in no list of tools, it may be a test's pattern, a row of a table or half of a definition.
    return tool.members.has("name") || isInToolList(node) ? [tool] : [];
  });
}

function isServerTool(value: Value): boolean {
  const type = stringOf(memberOf(value, "type"));
  return type !== undefined && isServerToolType(type);
}

/** Whether it is an item of `tools: [...]` beside a `model`. */
function isInToolList(node: Node): boolean {
  const list = consumerOf(node);
  const property = consumerOf(list);
  if (list.type !== "ArrayExpression" || property.type !== "Property") return false;
  const siblings = property.parent.type === "ObjectExpression" ? property.parent.properties : [];
  const hasModel = siblings.some((sibling) => "key" in sibling && dottedName(sibling.key as Node) === "model");
  return hasModel && dottedName(property.key as Node) === "tools";
}

function consumerOf(node: Node): Node {
  const parent = node.parent ?? node;
  return wrapped(parent) === node ? consumerOf(parent) : parent;
}

/** The cloud whose SDK is the only one that the file names. */
export function platformOf(source: SourceCode): PlatformName | undefined {
  const [only = "", ...others] = sdksIn(source);
  return others.length === 0 && Object.hasOwn(PLATFORM_OF_SDK, only) ? PLATFORM_OF_SDK[only] : undefined;
}

/** The cloud in the name of each SDK package that the file names. The plain SDK has none. */
function sdksIn(source: SourceCode): Set<string> {
  return new Set([...source.text.matchAll(SDK_PACKAGE)].map(([, cloud = ""]) => cloud));
}
