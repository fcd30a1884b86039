const WARM_UP_MS = 500;

/**
 * Runs the contenders in turn, so that they meet the same noise, and gives each one's median time in milliseconds.
 * @template {string} Name
 * @param {Record<Name, () => unknown>} contenders
 * @param {number} rounds
 * @returns {Record<Name, number>}
 */
export function medianTimes(contenders, rounds) {
  const entries = Object.entries(contenders).map(([name, work]) => ({
    name,
    work,
    times: /** @type {number[]} */ ([]),
  }));
  for (const { work } of entries) {
    for (const start = performance.now(); performance.now() - start < WARM_UP_MS; ) work();
  }
  for (let round = 0; round < rounds; round++) {
    for (const { work, times } of entries) {
      const start = performance.now();
      work();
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
