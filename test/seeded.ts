// The same seed always gives the same run.

/** Mulberry32, uniform in [0, 1). */
export function seeded(seed) {
  return () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let bits = Math.imul(seed ^ (seed >>> 15), 1 | seed);
    bits = (bits + Math.imul(bits ^ (bits >>> 7), 61 | bits)) ^ bits;
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  };
}

export function seededDice(seed) {
  const random = seeded(seed);
  return (faces) => 1 + Math.floor(random() * faces);
}
