export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** Prints one figure, and its budget if it has one. */
export function report(name, value, unit, budget) {
  const verdict = budget === undefined ? "" : `  (budget ${budget}${value <= budget ? "" : ", OVER"})`;
  console.log(`${name.padEnd(62)}${`${Number(value.toPrecision(3))} ${unit}`.padStart(12)}${verdict}`);
}
