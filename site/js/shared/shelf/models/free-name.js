// Chooses a name for a document that no other document has.

/**
 * Return the name, with a number added if it is taken.
 *
 *     name             taken                result
 *     Maze             Maze                 Maze 2
 *     Maze 2           Maze, Maze 2         Maze 3
 *     Birthday 2026    Birthday 2026        Birthday 2026 2, since 2026 is not a count of ours
 *
 * @param {string} name
 * @param {{name: string}[]} others
 */
export function freeName(name, others) {
  const taken = new Set(others.map((other) => other.name));
  const stemSeries = seriesUntilFree(name.replace(/ \d+$/, ""), taken);
  const series = stemSeries.includes(name) ? stemSeries : seriesUntilFree(name, taken);
  return series[series.length - 1];
}

/**
 * List "Maze", "Maze 2", "Maze 3" and so on, up to and including the first that is free.
 * @param {string} stem
 * @param {Set<string>} taken
 */
function seriesUntilFree(stem, taken) {
  const names = [stem];
  while (taken.has(names[names.length - 1])) names.push(`${stem} ${names.length + 1}`);
  return names;
}
