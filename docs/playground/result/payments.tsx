import type { Payment, Settlement, Wind } from "mahjong-scoring";
import type { VNode } from "preact";
import type { Table } from "../state/table.js";
import { amount, inWords, signed } from "../words.js";

const KINDS: Readonly<Record<string, string>> = {
  discard: "gave the winning tile",
  share: "a share of a win on another's discard",
  "self-draw": "a share of a self-drawn win",
  liability: "as the liable player",
  counters: "for the counters on the table",
  "false-win": "for a false win",
  "not-ready": "was not ready",
};

const ASSUMED: Readonly<Record<string, string>> = {
  feeder: "Whoever fed one of these melds would be liable. Tap the meld in the rack to say who did.",
  lastKong: "The last kong in the rack is taken as the one declared last.",
  indicators: "No dora indicator was given, so no dora are counted.",
  hiddenIndicators: "No ura-dora indicator was given, so no ura-dora are counted.",
};

function reasonFor({ kind, dealerExtra }: Payment, { about }: Table): string {
  const reason = about.instantPayments.find(({ id }) => id === kind)?.name ?? KINDS[kind] ?? inWords(kind);
  return dealerExtra ? `${reason}, with the dealer's extra of ${dealerExtra} ${about.unit}` : reason;
}

/** Each party's gain or loss, side by side. */
export function Nets({ nets }: { nets: readonly (readonly [name: string, net: number, detail?: string])[] }): VNode {
  return (
    <dl class="nets">
      {nets.map(([name, net, detail]) => (
        <div key={name} data-sign={Math.sign(net)}>
          <dt>
            {name}
            {detail && <small class="under"> {detail}</small>}
          </dt>
          <dd>{signed(net)}</dd>
        </div>
      ))}
    </dl>
  );
}

export function seatNets({ net }: Settlement, { seats }: Table): [string, number][] {
  const nets = seats.map((seat): [string, number] => [inWords(seat), net[seat]]);
  return net.table ? [...nets, ["Table", net.table]] : nets;
}

export function Payments({
  settlement,
  table,
}: {
  settlement: Settlement & { assumed?: string[] };
  table: Table;
}): VNode {
  const { payments, pot = [], assumed } = settlement;
  const { stake } = table.about;
  const { dealerTimes = 1 } = table.ruleset.payments;
  const potText = (seat: Wind, sum: number): string =>
    `${inWords(seat)} ${sum > 0 ? "takes from" : "puts on"} the table`;
  const notes = [
    ...payments.map(({ from, kind }) => kind === "liability" && `${inWords(from)} is liable.`),
    assumed && dealerTimes > 1 && `The dealer's shares, paid or collected, are multiplied by ${dealerTimes}.`,
    stake > 1 && `The stake multiplies every payment by ${amount(stake)}.`,
    ...(assumed ?? []).map((field) => ASSUMED[field]),
  ];
  return (
    <>
      <Nets nets={seatNets(settlement, table)} />
      <ul class="rows payments">
        {payments.map((payment, place) => (
          <li key={place} class="row">
            <span>
              {inWords(payment.from)} pays {inWords(payment.to)}{" "}
              <small class="under">{reasonFor(payment, table)}</small>
            </span>{" "}
            <b>{amount(payment.amount)}</b>
          </li>
        ))}
        {pot.map((entry) => (
          <li key={entry.seat} class="row">
            <span>
              {potText(entry.seat, entry.amount)} <small class="under">deposits</small>
            </span>{" "}
            <b>{amount(Math.abs(entry.amount))}</b>
          </li>
        ))}
      </ul>
      {notes.filter(Boolean).map((note) => (
        <p key={note} class="note">
          {note}
        </p>
      ))}
    </>
  );
}
