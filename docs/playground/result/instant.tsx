import { instantPayments } from "mahjong-scoring";
import type { VNode } from "preact";
import { attempt } from "../state/attempt.js";
import type { Draft } from "../state/draft.js";
import { holdingAt, type Rack } from "../state/rack.js";
import type { Table } from "../state/table.js";
import { faultText } from "../words/names.js";
import { Payments } from "./payments.js";
import { say } from "./words.js";

/** What the hand's kongs and bonus tiles earned during play. */
export function Instant({ draft, rack, table }: { draft: Draft; rack: Rack; table: Table }): VNode | null {
  if (table.about.instantPayments.length === 0) return null;
  const { seat, round, dealer, dealt, out } = draft;
  const holding = { seat, round, dealer, dealt, out, ...holdingAt(rack, table) };
  const { value, error } = attempt(() => instantPayments(holding, table.ruleset));
  // Any other fault is one of the hand itself, which is already shown.
  const isOwnFault = error?.code === "bad-input" || error?.field === "dealt";
  if (!value?.payments.length && !isOwnFault) return null;
  return (
    <section aria-label={say.instant}>
      <h2>{say.instant}</h2>
      <p class="note">{say.instantNote}</p>
      {error ? <p class="reason">{faultText(error)}</p> : <Payments settlement={value} table={table} />}
    </section>
  );
}
