const WARM_UP_MS = 400;
/** Slow work gets fewer rounds than were asked for. */
const LONGEST_MS = 4000;

/** @typedef {{ recordings?: string, rounds: number }} Setup */

/**
 * Runs the contenders in turn, so that they meet the same noise, and gives each one's median time in milliseconds.
 * @template {string} Name
 * @param {Record<Name, () => unknown>} contenders
 * @param {number} rounds
 * @returns {Promise<Record<Name, number>>}
 */
export async function medianTimes(contenders, rounds) {
  const entries = Object.entries(contenders).map(([name, work]) => ({
    name,
    work,
    times: /** @type {number[]} */ ([]),
  }));
  for (const { work } of entries) {
    for (const start = performance.now(); performance.now() - start < WARM_UP_MS; ) await work();
  }
  const deadline = performance.now() + LONGEST_MS;
  for (let round = 0; round < rounds && (round < 3 || performance.now() < deadline); round++) {
    for (const { work, times } of entries) {
      const start = performance.now();
      await work();
      times.push(performance.now() - start);
    }
  }
  return /** @type {Record<Name, number>} */ (
    Object.fromEntries(entries.map(({ name, times }) => [name, median(times)]))
  );
}

/** @param {number[]} values */
function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** @param {number} value */
export function rounded(value) {
  return Number(value.toPrecision(3));
}

/**
 * @param {string} title
 * @param {Record<string, object>} rows
 */
export function printTable(title, rows) {
  console.log(`\n${title}`);
  console.table(rows);
}
