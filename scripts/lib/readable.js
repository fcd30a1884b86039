const WIDTH = 100;

/**
 * Lays minified JSON out over lines, keeping on one line whatever fits. Any other text is left alone, and so is JSON
 * that parsing would change, as by dropping a repeated key.
 * @param {string} text
 */
export function readable(text) {
  try {
    const value = JSON.parse(text);
    const isLossless = JSON.stringify(value).replace(/\s/g, "") === text.replace(/\s/g, "");
    return isLossless ? layOut(value, "") : text;
  } catch {
    return text;
  }
}

/**
 * @param {unknown} value
 * @param {string} indent
 * @returns {string}
 */
function layOut(value, indent) {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const isArray = Array.isArray(value);
  const inner = `${indent}  `;
  const parts = Object.entries(value).map(
    ([key, member]) => (isArray ? "" : `${JSON.stringify(key)}: `) + layOut(member, inner),
  );
  const [open, close] = isArray ? "[]" : "{}";
  const line = `${open}${parts.join(", ")}${close}`;
  if (inner.length + line.length <= WIDTH && !line.includes("\n")) return line;
  return `${open}\n${inner}${parts.join(`,\n${inner}`)}\n${indent}${close}`;
}
