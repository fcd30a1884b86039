const WORDS = "the of and a to in is that for it report weather search result market city order price today".split(" ");
/** Web pages hold some of these, and they make JavaScript store the whole text at two bytes a character. */
const TYPOGRAPHY = ["café", "—", "“quoted”", "東京", "23°C"];
const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

/** Seeded, so that every run measures the same text. */
export class Random {
  #state = 1;

  /** @param {number} limit */
  below(limit) {
    this.#state = (this.#state * 48271) % 2147483647;
    return this.#state % limit;
  }

  /** @param {number} length */
  token(length) {
    return Array.from({ length }, () => ALPHABET[this.below(ALPHABET.length)]).join("");
  }

  /**
   * Sentences with the line breaks and quotes that JSON must escape.
   * @param {number} words
   */
  prose(words, { isAscii = true } = {}) {
    const word = () => {
      const roll = this.below(60);
      if (roll < 3) return ["end.\n", "end.", '"said"'][roll];
      return roll === 3 && !isAscii ? TYPOGRAPHY[this.below(TYPOGRAPHY.length)] : WORDS[this.below(WORDS.length)];
    };
    return Array.from({ length: words }, word).join(" ");
  }
}
