// Changed copies of lists. The language's own `with` and `toSpliced` are newer than the oldest browsers supported.

export function replacedAt<T>(list: readonly T[], index: number, item: T): T[] {
  return list.map((each, place) => (place === index ? item : each));
}

export function insertedAt<T>(list: readonly T[], index: number, item: T): T[] {
  return [...list.slice(0, index), item, ...list.slice(index)];
}

export function removedAt<T>(list: readonly T[], index: number): T[] {
  return list.filter((_, place) => place !== index);
}

/** With an item put in or taken out. */
export function toggled<T>(list: readonly T[], item: T, isIn: boolean): T[] {
  return [...list.filter((each) => each !== item), ...(isIn ? [item] : [])];
}
