import type { Rate } from "../types/payments.js";

export function compileRate(rate: Rate): (total: number) => number {
  if ("table" in rate) {
    const bands = Object.entries(rate.table)
      .map(([from, amount]) => ({ from: Number(from), amount }))
      .sort((a, b) => a.from - b.from);
    return (total) => {
      let band = bands.length - 1;
      while (band > 0 && bands[band].from > total) band--;
      return bands[band].amount;
    };
  }
  if ("perPoint" in rate) {
    const { base, perPoint } = rate;
    return (total) => base + perPoint * total;
  }
  const { start, doublesAfter } = rate;
  return (total) => {
    const doublings = Math.max(0, total - doublesAfter);
    // A power is always floating-point, and after one such amount V8 boxes every amount.
    return doublings < 30 ? start * (1 << doublings) : start * 2 ** doublings;
  };
}
