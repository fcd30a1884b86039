/** Controls, line and paragraph separators, and the marks that reorder text. */
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\p{Bidi_Control}]/gu;

/** One line that no terminal or log viewer acts on. */
export function printable(text: string): string {
  return (
    text
      .replaceAll("\t", " ")
      .replace(UNPRINTABLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`)
      // CI runners obey `##[command]` and `##vso[command]` anywhere in a line, and `::command` at its start.
      .replace(/##(?=(vso)?\[)/gi, "#\\#")
      .replace(/^(\s*):(?=:)/, "$1\\:")
  );
}

/** "1 error", "2 errors". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

const CODES = { bold: "1", red: "1;31", green: "1;32", yellow: "1;33", blue: "1;34", cyan: "1;36", magenta: "1;35" };

export type Style = keyof typeof CODES;
export type Paint = (style: Style, text: string) => string;

export function painter(color: boolean): Paint {
  return (style, text) => (color && text ? `\x1b[${CODES[style]}m${text}\x1b[0m` : text);
}

/** How many columns of a terminal the text takes. */
export function columns(text: string): number {
  if (/^[ -~]*$/.test(text)) return text.length;
  const wide = text.match(
    /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\uff01-\uff60\p{Emoji_Presentation}]/gu,
  );
  const unseen = text.match(/[\p{Mn}\p{Cf}]/gu);
  return [...text].length + (wide?.length ?? 0) - (unseen?.length ?? 0);
}
