/**
 * The list with one more item, which may be the same list. Pushing onto an empty list reserves room for seventeen,
 * and most of the lists made for a hand never get a second item.
 */
export function appended<Item>(list: Item[], item: Item): Item[] {
  if (list.length === 0) return [item];
  list.push(item);
  return list;
}
