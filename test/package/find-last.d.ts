// The oldest supported browsers have these two, but not the rest of TypeScript's ES2023.Array, such as toSpliced.

interface ReadonlyArray<T> {
  findLast<S extends T>(test: (value: T, index: number) => value is S): S | undefined;
  findLast(test: (value: T, index: number) => unknown): T | undefined;
  findLastIndex(test: (value: T, index: number) => unknown): number;
}

interface Array<T> extends Pick<ReadonlyArray<T>, "findLast" | "findLastIndex"> {}
