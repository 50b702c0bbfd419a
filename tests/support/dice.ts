/** Seeded whole numbers, both bounds included (the Park–Miller generator). */
export function dice(seed) {
  let state = seed;
  return (least, most) => {
    state = (state * 48271) % 2147483647;
    return least + (state % (most - least + 1));
  };
}
