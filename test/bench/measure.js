export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The processor time that this process has used. Unlike the clock, it stands still while other programs run. */
export function cpuMilliseconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Whether a name has one of the words that were asked for. With no words, every name is wanted. */
export const isWanted = (name, words) => words.length === 0 || words.some((word) => name.includes(word));
