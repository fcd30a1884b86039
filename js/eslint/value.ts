// What is known of an expression before the program runs.
import type { Rule } from "eslint";

export type Node = Rule.Node;
export type NodeOf<Type extends Node["type"]> = Extract<Node, { type: Type }>;

export type Value = { node: Node } & (
  | { kind: "unknown" }
  | { kind: "primitive"; primitive: string | number | boolean | null | undefined }
  /** An unknown item stands for any number of items. */
  | { kind: "array"; items: Value[] }
  /** An open object may have members beyond those listed. */
  | { kind: "object"; members: Map<string, Member>; isOpen: boolean }
);
export type ObjectValue = Extract<Value, { kind: "object" }>;

export interface Member {
  key: Node;
  value: Value;
}

export function unknown(node: Node): Value {
  return { kind: "unknown", node };
}

export function memberOf(value: Value, key: string): Value | undefined {
  return value.kind === "object" ? value.members.get(key)?.value : undefined;
}

export function stringOf(value: Value | undefined): string | undefined {
  return value?.kind === "primitive" && typeof value.primitive === "string" ? value.primitive : undefined;
}

const WRAPPERS = new Set([
  "TSAsExpression",
  "TSSatisfiesExpression",
  "TSNonNullExpression",
  "TSTypeAssertion",
  "ChainExpression",
]);

/** The expression that a node passes on as it is, as `as const` and `Object.freeze` do. */
export function wrapped(node: Node): Node | undefined {
  if (WRAPPERS.has(node.type)) return (node as unknown as { expression: Node }).expression;
  if (node.type === "CallExpression" && dottedName(node.callee as Node) === "Object.freeze") {
    return node.arguments[0] as Node | undefined;
  }
  return undefined;
}

/** `a.b.c` as written, with nothing for a part that is not a name. */
export function dottedName(node: Node): string {
  if (node.type === "Identifier") return node.name;
  if (WRAPPERS.has(node.type)) return dottedName(wrapped(node) as Node);
  if (node.type !== "MemberExpression" || node.computed) return "";
  return `${dottedName(node.object as Node)}.${dottedName(node.property as Node)}`;
}
