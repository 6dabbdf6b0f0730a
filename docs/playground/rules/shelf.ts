// Values that a switch has put out of use, such as the cap under "No cap". Switching back takes them down again.

import { asJson, stored } from "../state/stored.js";

const shelf = stored(
  "shelved-rules",
  asJson<Record<string, unknown>>(() => ({})),
  { steps: 0 },
);

export function shelve(tableId: string, name: string, value: unknown): void {
  shelf.change((last) => ({ ...last, [`${tableId} ${name}`]: value }));
}

export function shelved(tableId: string, name: string): unknown {
  return shelf.value[`${tableId} ${name}`];
}
