const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|\{\s*\}|\[\s*\]|[{}[\],:]|\s+/g;

/**
 * Indents one JSON document. Only the space between tokens changes, so numbers, escapes, key order and repeated keys
 * stay as written. Null for anything else, JSON Lines included.
 */
export function formatJson(text: string): string | null {
  if (!isJson(text)) return null;
  let depth = 0;
  const newLine = (change: number) => {
    depth += change;
    // Without a ceiling, deep nesting would make the text quadratic.
    return `\n${"  ".repeat(Math.min(depth, 40))}`;
  };
  const indented = text.replace(TOKEN, (token) => {
    if (token === "{" || token === "[") return token + newLine(1);
    if (token === "}" || token === "]") return newLine(-1) + token;
    if (token === ",") return token + newLine(0);
    if (token === ":") return ": ";
    return token.startsWith('"') ? token : token.replace(/\s+/, "");
  });
  return `${indented}\n`;
}

function isJson(text: string): boolean {
  try {
    return typeof JSON.parse(text) === "object";
  } catch {
    return false;
  }
}
