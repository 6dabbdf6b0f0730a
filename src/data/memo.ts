// Reasoning costs a thousand times what pricing does, and a long game asks the same few questions over and over.

/** Past this a memo starts afresh, so that a server which is asked ever new questions does not grow. */
const MOST_KEPT = 10_000;

export function remembered<Key, Value>(memo: Map<Key, Value>, key: Key, make: () => Value): Value {
  if (memo.has(key)) return memo.get(key) as Value;
  if (memo.size >= MOST_KEPT) memo.clear();
  const value = make();
  memo.set(key, value);
  return value;
}

/** The function, with each answer kept for as long as its argument is. */
export function onceEach<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const memo = new WeakMap<Key, Value>();
  return (key) => {
    if (!memo.has(key)) memo.set(key, make(key));
    return memo.get(key) as Value;
  };
}
