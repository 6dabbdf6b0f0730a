/**
 * One case for each total from 0 up, in which the discarder and each of the others pay these multiples of its rate.
 * They are agreed, since a table pays the lowest rates only once it has lowered its minimum.
 */
export function rates(byTotal: number[], [discarder, other]: number[], situation = ""): string {
  const cases = byTotal.map((rate, total) => {
    const net = [-other, discarder + 2 * other, -discarder, -other].map((share) => share * rate);
    return `settle {total:${total}, seat:south, from:west, agreed:true} | ${situation} => net=[${net}]`;
  });
  return cases.join("\n");
}
