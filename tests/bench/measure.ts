import { execFileSync } from "node:child_process";

export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

let releasedFigures = new Map();
let heading = "";

/** Runs one part of the benchmark in the last release's folder, so that `report` can give ratios to it. */
export function measureRelease(folder, part) {
  const env = { ...process.env, BENCH_RELEASE: "", BENCH_AS_JSON: "1" };
  const lines = execFileSync("node", ["tests/bench/run.ts", part], { cwd: folder, env, encoding: "utf8" });
  releasedFigures = new Map(
    lines
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  );
}

/** Prints one figure, its ratio to the release's, and its budget if it has one. */
export function report(name, value, unit, budget) {
  // An indented name is of the figure above it, and may stand under several.
  if (!name.startsWith(" ")) heading = name;
  const key = heading + name;
  if (process.env.BENCH_AS_JSON) return console.log(JSON.stringify([key, value]));
  const released = releasedFigures.get(key);
  const ratio = released ? `${(value / released).toFixed(2)} of the release's` : "";
  const verdict = budget === undefined ? "" : `  (budget ${budget}${value <= budget ? "" : ", OVER"})`;
  console.log(
    `${name.padEnd(62)}${`${Number(value.toPrecision(3))} ${unit}`.padStart(12)}${ratio.padStart(25)}${verdict}`,
  );
}
