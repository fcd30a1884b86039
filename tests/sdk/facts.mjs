// Prints what the pinned SDK's types allow, a line per fact, for main.rs to hold against the catalog.
import { fileURLToPath } from "node:url";
import ts from "typescript";

const resources = fileURLToPath(new URL("../../node_modules/@anthropic-ai/sdk/resources/", import.meta.url));
const files = { beta: "beta/messages/messages.d.ts", stable: "messages/messages.d.ts", headers: "beta/beta.d.ts" };
const program = ts.createProgram(
  Object.values(files).map((file) => resources + file),
  { strict: true, types: [], module: ts.ModuleKind.NodeNext },
);
const checker = program.getTypeChecker();
const facts = new Set();

function exported(file, name) {
  const module = checker.getSymbolAtLocation(program.getSourceFile(resources + file));
  return checker.getDeclaredTypeOfSymbol(checker.tryGetMemberInModuleExports(name, module));
}

const alternatives = (type) => (type.isUnion() ? type.types : [type]);
const literals = (type) => alternatives(type).flatMap((one) => (one.isStringLiteral() ? [one.value] : []));

function describe(path, type) {
  const isOpenString = alternatives(type).some((one) => one.isIntersection());
  for (const one of alternatives(type)) {
    if (one.isStringLiteral() && !isOpenString) facts.add(`${path} = ${one.value}`);
    else if (one.isIntersection() || one.flags & ts.TypeFlags.StringLike) facts.add(`${path} is string`);
    else if (one.flags & ts.TypeFlags.NumberLike) facts.add(`${path} is number`);
    else if (one.flags & ts.TypeFlags.BooleanLike) facts.add(`${path} is boolean`);
    else if (one.flags & ts.TypeFlags.Null) facts.add(`${path} is null`);
    else if (checker.isArrayType(one)) describe(`${path}[]`, checker.getTypeArguments(one)[0]);
    else if (one.flags & ts.TypeFlags.Object) describeObject(path, one);
  }
}

function describeObject(path, type) {
  facts.add(`${path} is object`);
  // A JSON Schema has no fixed fields.
  if (path.endsWith(".input_schema")) return;
  const tag = [type.getProperty("role"), type.getProperty("type")].find(
    (key) => key && literals(checker.getTypeOfSymbol(key)).length > 0,
  );
  const owners = tag ? literals(checker.getTypeOfSymbol(tag)).map((value) => `${path}<${value}>`) : [path];
  for (const owner of owners) {
    facts.add(`${owner} is object`);
    if (type.getStringIndexType()) describe(`${owner}.*`, type.getStringIndexType());
    for (const field of type.getProperties().filter((field) => field !== tag)) {
      if (field.flags & ts.SymbolFlags.Optional) facts.add(`${owner}.${field.name} is optional`);
      describe(`${owner}.${field.name}`, checker.getTypeOfSymbol(field));
    }
  }
}

describe("body", exported(files.beta, "MessageCreateParamsBase"));
describe("body", exported(files.stable, "MessageCreateParamsBase"));
describe("stop_reason", exported(files.beta, "BetaStopReason"));
for (const id of literals(exported(files.stable, "Model"))) facts.add(`model = ${id}`);
for (const name of literals(exported(files.headers, "AnthropicBeta"))) facts.add(`beta = ${name}`);
// `betas` is compared through its values, just above.
console.log([...facts].filter((fact) => !fact.startsWith("body.betas")).join("\n"));
