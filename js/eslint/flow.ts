// Follows an object or array through a file, to see whether anything can change it after it is written.
import { findVariable, getPropertyName } from "@eslint-community/eslint-utils";
import type { Scope, SourceCode } from "eslint";
import { dottedName, type Node, type NodeOf, wrapped } from "./value.js";

/** `shared` is handed to code that cannot be seen from here. */
export type Fate = "kept" | "shared" | "changed";

/** The keys that lead from an expression to the value being followed. Null is any key or index. */
type Path = (string | null)[];

export const SDK_CALL = /\bmessages\.(create|stream|parse|countTokens)$/;
const READER = /^(console\.\w+|JSON\.stringify|structuredClone)$/;
const CHANGER = /^(Object\.(assign|definePropert(y|ies))|Reflect\.(set|deleteProperty))$/;
const CHANGING_METHOD = /^(push|pop|shift|unshift|splice|sort|reverse|fill|copyWithin)$/;
const LONGEST_PATH = 12;

export class Flow {
  readonly #known = new Map<Scope.Variable, Map<string, Fate>>();

  constructor(private readonly source: SourceCode) {}

  fateOf(node: Node, path: Path = []): Fate {
    const parent = node.parent as Node;
    if (wrapped(parent) === node) return this.fateOf(parent, path);
    switch (parent.type) {
      case "ConditionalExpression":
        return parent.test === node ? "kept" : this.fateOf(parent, path);
      case "LogicalExpression":
      case "AwaitExpression":
        return this.fateOf(parent, path);
      case "ArrayExpression":
        return this.fateOf(parent, [null, ...path]);
      case "Property":
        return this.fateOf(parent.parent, [getPropertyName(parent) ?? null, ...path]);
      case "SpreadElement":
        return this.#ofSpread(parent, path);
      case "MemberExpression":
        return parent.object === node ? this.#ofAccess(parent, path) : "kept";
      case "CallExpression":
        return this.#ofArgument(node, parent);
      case "VariableDeclarator":
        return worst([isExported(parent) ? "shared" : "kept", this.#ofPattern(parent.id as Node, path)]);
      case "AssignmentExpression":
        return worst(["shared", this.#ofPattern(parent.left as Node, path)]);
      case "ForOfStatement":
        return this.#ofLoop(parent, path);
      case "ExpressionStatement":
      case "IfStatement":
      case "BinaryExpression":
      case "UnaryExpression":
      case "TemplateLiteral":
        return "kept";
      default:
        return (parent.type as string) === "TSTypeQuery" ? "kept" : "shared";
    }
  }

  /** A copy holds the same members, and may be what completes them, so its fate counts too. */
  #ofSpread(spread: NodeOf<"SpreadElement">, path: Path): Fate {
    return spread.parent.type === "CallExpression" ? "shared" : this.fateOf(spread.parent, path);
  }

  #ofAccess(access: NodeOf<"MemberExpression">, path: Path): Fate {
    const { parent } = access;
    const key = access.computed ? null : (getPropertyName(access) ?? null);
    if (parent.type === "CallExpression" && parent.callee === access) return this.#ofMethod(parent, key, path);
    const leadsElsewhere = key !== null && path.length > 0 && path[0] !== key;
    if (leadsElsewhere) return "kept";
    if (isWrittenTo(access)) return "changed";
    return key === "length" ? "kept" : this.fateOf(access, path.slice(1));
  }

  #ofMethod(call: NodeOf<"CallExpression">, name: string | null, path: Path): Fate {
    if (CHANGING_METHOD.test(name ?? "")) return path.length === 0 ? "changed" : "kept";
    const [callback] = call.arguments;
    const item = callback && "params" in callback ? callback.params[0] : undefined;
    const inCallback = item ? this.#ofPattern(item as Node, path.slice(1)) : "kept";
    // The result may be an item, as for `find`, or a list of items, as for `filter`.
    return worst(["shared", inCallback, this.fateOf(call, path.slice(1)), this.fateOf(call, path)]);
  }

  #ofArgument(argument: Node, call: NodeOf<"CallExpression">): Fate {
    const callee = dottedName(call.callee as Node);
    if (SDK_CALL.test(callee) || READER.test(callee)) return "kept";
    return CHANGER.test(callee) && call.arguments[0] === argument ? "changed" : "shared";
  }

  #ofLoop({ left }: NodeOf<"ForOfStatement">, path: Path): Fate {
    const item = left.type === "VariableDeclaration" ? left.declarations[0]?.id : left;
    return this.#ofPattern(item as Node, path.slice(1));
  }

  /** The fate of a value that is bound to a name or taken apart. */
  #ofPattern(pattern: Node, path: Path): Fate {
    switch (pattern.type) {
      case "Identifier": {
        const variable = findVariable(this.source.getScope(pattern), pattern.name);
        return variable ? this.#ofVariable(variable, path) : "shared";
      }
      case "ArrayPattern":
        return this.#ofParts(pattern.elements as (Node | null)[], path);
      case "ObjectPattern":
        return this.#ofParts(pattern.properties as Node[], path);
      case "AssignmentPattern":
        return this.#ofPattern(pattern.left as Node, path);
      default:
        return "shared";
    }
  }

  #ofParts(parts: (Node | null)[], path: Path): Fate {
    const ofPart = (part: Node) => {
      if (part.type === "RestElement") return this.#ofPattern(part.argument as Node, path);
      return this.#ofPattern(part.type === "Property" ? (part.value as Node) : part, path.slice(1));
    };
    return worst(["shared", ...parts.filter((part) => part !== null).map(ofPart)]);
  }

  #ofVariable(variable: Scope.Variable, path: Path): Fate {
    if (path.length > LONGEST_PATH) return "shared";
    const byPath = this.#known.get(variable) ?? new Map<string, Fate>();
    this.#known.set(variable, byPath);
    const key = JSON.stringify(path);
    if (!byPath.has(key)) {
      // What a cycle meets on its way round.
      byPath.set(key, "shared");
      const reads = variable.references.filter((reference) => reference.isRead());
      byPath.set(key, worst(reads.map(({ identifier }) => this.fateOf(identifier as Node, path))));
    }
    return byPath.get(key) as Fate;
  }
}

function worst(fates: Fate[]): Fate {
  return (["changed", "shared"] as const).find((fate) => fates.includes(fate)) ?? "kept";
}

function isExported(declarator: Node): boolean {
  return declarator.parent?.parent?.type === "ExportNamedDeclaration";
}

function isWrittenTo(node: Node): boolean {
  const parent = node.parent as Node;
  if (wrapped(parent) === node) return isWrittenTo(parent);
  switch (parent.type) {
    case "AssignmentExpression":
    case "AssignmentPattern":
      return parent.left === node;
    case "UnaryExpression":
      return parent.operator === "delete";
    case "Property":
      return parent.parent.type === "ObjectPattern";
    default:
      return parent.type === "UpdateExpression" || parent.type === "ArrayPattern";
  }
}
