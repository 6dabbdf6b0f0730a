/** Whether two pieces of plain data say the same. A key whose value is undefined is as left out. */
export function isSameData(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return false;
  const [first, second] = [a, b] as Record<string, unknown>[];
  return Object.keys({ ...first, ...second }).every((key) => isSameData(first[key], second[key]));
}
