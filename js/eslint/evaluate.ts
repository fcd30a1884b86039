// Works out the static part of an expression. Whatever could differ at run time is unknown.
import { findVariable, getPropertyName, getStaticValue } from "@eslint-community/eslint-utils";
import type { Scope, SourceCode } from "eslint";
import { Flow } from "./flow.js";
import { type Node, type NodeOf, type ObjectValue, unknown, type Value, wrapped } from "./value.js";

/** Spreading constants into each other can double a list at each step. */
const LONGEST_ARRAY = 100_000;
/** The kind and phase of a traversal step that enters a node. */
const VISIT = 1;
const ENTER = 1;

export class Evaluator {
  readonly flow: Flow;
  readonly #variables = new Map<Scope.Variable, Value>();

  constructor(readonly source: SourceCode) {
    this.flow = new Flow(source);
  }

  /** The nodes of one type, in the order of the text. */
  *nodesOf<Type extends Node["type"]>(type: Type): Generator<NodeOf<Type>> {
    for (const step of this.source.traverse()) {
      const node = (step as { target: unknown }).target as Node;
      if (step.kind === VISIT && step.phase === ENTER && node.type === type) yield node as NodeOf<Type>;
    }
  }

  evaluate(node: Node): Value {
    const inner = wrapped(node);
    if (inner) return this.evaluate(inner);
    switch (node.type) {
      case "ObjectExpression":
        return this.object(node);
      case "ArrayExpression":
        return this.#array(node);
      case "Identifier":
        return usedAt(node, this.#identifier(node));
      case "MemberExpression":
        return usedAt(node, this.#member(node));
      default:
        return this.#computed(node);
    }
  }

  object(node: NodeOf<"ObjectExpression">): ObjectValue {
    const object: ObjectValue = { kind: "object", node, members: new Map(), isOpen: false };
    for (const property of node.properties) {
      if (property.type === "SpreadElement") {
        this.#spread(object, property.argument as Node, true);
        continue;
      }
      const name = this.#nameOf(property as NodeOf<"Property">);
      if (name === undefined) forget(object);
      else object.members.set(name, { key: property.key as Node, value: this.evaluate(property.value as Node) });
    }
    return object;
  }

  /** A spread that may not happen, such as `...(a && { b })`, makes only its own keys unknown. */
  #spread(object: ObjectValue, node: Node, isCertain: boolean): void {
    if (node.type === "ConditionalExpression" || (node.type === "LogicalExpression" && node.operator === "&&")) {
      const branches = node.type === "ConditionalExpression" ? [node.consequent, node.alternate] : [node.right];
      for (const branch of branches) this.#spread(object, branch as Node, false);
      return;
    }
    const spread = this.evaluate(node);
    if (spread.kind === "primitive") return;
    if (spread.kind !== "object" || spread.isOpen) forget(object);
    for (const [name, { key, value }] of spread.kind === "object" ? spread.members : []) {
      object.members.set(name, { key, value: isCertain ? value : unknown(value.node) });
    }
  }

  #array(node: NodeOf<"ArrayExpression">): Value {
    const items = node.elements.flatMap((element) => {
      if (element?.type !== "SpreadElement") return [element ? this.evaluate(element as Node) : unknown(node)];
      const spread = this.evaluate(element.argument as Node);
      return spread.kind === "array" ? spread.items : [unknown(element as Node)];
    });
    return items.length > LONGEST_ARRAY ? unknown(node) : { kind: "array", node, items };
  }

  #identifier(node: NodeOf<"Identifier">): Value {
    const variable = findVariable(this.source.getScope(node), node.name);
    if (node.name === "undefined" && !variable?.defs.length) return { kind: "primitive", node, primitive: undefined };
    if (!variable) return unknown(node);
    if (!this.#variables.has(variable)) {
      // A variable that is defined by way of itself stays unknown.
      this.#variables.set(variable, unknown(node));
      this.#variables.set(variable, this.#settled(variable) ?? unknown(node));
    }
    return this.#variables.get(variable) as Value;
  }

  /** The value of a variable that is set once, and whose content nothing can change. */
  #settled(variable: Scope.Variable): Value | undefined {
    const [definition, ...others] = variable.defs;
    if (definition?.type !== "Variable" || others.length > 0) return undefined;
    const { id, init } = definition.node;
    const isSetOnce = variable.references.every((reference) => reference.init || !reference.isWrite());
    if (id.type !== "Identifier" || !init || !isSetOnce) return undefined;
    const value = this.evaluate(init as Node);
    return value.kind === "primitive" || this.flow.fateOf(init as Node) === "kept" ? value : undefined;
  }

  #member(node: NodeOf<"MemberExpression">): Value {
    const object = this.evaluate(node.object as Node);
    const name = this.#nameOf(node);
    const member = object.kind === "object" && name !== undefined ? object.members.get(name) : undefined;
    return member?.value ?? unknown(node);
  }

  #nameOf(node: NodeOf<"Property" | "MemberExpression">): string | undefined {
    if (!node.computed) return getPropertyName(node) ?? undefined;
    const key = this.evaluate((node.type === "Property" ? node.key : node.property) as Node);
    return key.kind === "primitive" ? String(key.primitive) : undefined;
  }

  #computed(node: Node): Value {
    const result = this.#readsOnlyPrimitives(node) ? getStaticValue(node, this.source.getScope(node)) : null;
    const primitive = result?.value;
    const isJson = typeof primitive === "string" || typeof primitive === "boolean" || primitive === null;
    return isJson || Number.isFinite(primitive)
      ? { kind: "primitive", node, primitive: primitive as string | number | boolean | null }
      : unknown(node);
  }

  /** `getStaticValue` takes a `const` array for constant even when the program pushes to it. */
  #readsOnlyPrimitives(node: Node): boolean {
    if (node.type === "Identifier") return this.#identifier(node).kind === "primitive";
    if (node.type === "MemberExpression" && !node.computed) return this.#readsOnlyPrimitives(node.object as Node);
    const children = (this.source.visitorKeys[node.type] ?? []).flatMap((key) => node[key as keyof Node] as unknown);
    return children.every((child) => !child || this.#readsOnlyPrimitives(child as Node));
  }
}

/** An object's faults are where it is written. A string is at fault only for where it is used. */
function usedAt(node: Node, value: Value): Value {
  return value.kind === "primitive" || value.kind === "unknown" ? { ...value, node } : value;
}

/** Something that cannot be seen may have replaced its members, and added others. */
function forget(object: ObjectValue): void {
  object.isOpen = true;
  for (const [name, { key, value }] of object.members) {
    object.members.set(name, { key, value: unknown(value.node) });
  }
}
