/** An object or a list. */
export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

export function deepFreeze<Data>(data: Data): Data {
  if (!isObject(data) || Object.isFrozen(data)) return data;
  for (const key in data) deepFreeze(data[key]);
  return Object.freeze(data);
}

export function isDeeplyFrozen(data: unknown): boolean {
  return !isObject(data) || (Object.isFrozen(data) && Object.values(data).every(isDeeplyFrozen));
}
