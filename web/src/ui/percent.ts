/** Only the impossible reads 0%, and only the certain 100%, as in engine/percentages.py. */
export function percent(chance: number, decimals = 0) {
  const whole = 100 * 10 ** decimals;
  const written = (steps: number) => `${((100 * steps) / whole).toFixed(decimals)}%`;
  const steps = Math.round(chance * whole);
  if (steps === 0 && chance > 0) return `<${written(1)}`;
  if (steps === whole && chance < 1) return `>${written(whole - 1)}`;
  return written(steps);
}
