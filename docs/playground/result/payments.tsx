import type { Payment, Settlement, Wind } from "mahjong-scoring";
import type { VNode } from "preact";
import type { Table } from "../state/table.js";
import { names } from "../words/locale.js";
import { amount, signed } from "../words/numbers.js";
import { say } from "./words.js";

const ASSUMED = ["feeder", "lastKong", "indicators", "hiddenIndicators"] as const;

function reasonFor({ kind, dealerExtra }: Payment, { about }: Table): string {
  const reason = about.instantPayments.find(({ id }) => id === kind)?.name ?? names().paymentKinds[kind] ?? kind;
  return dealerExtra ? say.withDealerExtra({ reason, points: dealerExtra, unit: about.unit }) : reason;
}

/** The dealer's multiple is told only where it shows in a payment. */
function dealerNote({ payments }: Settlement, dealer: Wind | undefined, { ruleset }: Table): string | undefined {
  const { dealerTimes: times = 1 } = ruleset.payments;
  if (times === 1) return undefined;
  if (payments.some(({ to }) => to === dealer)) return say.dealerCollects;
  const paysShare = payments.some(({ from, kind }) => from === dealer && kind === "self-draw");
  return paysShare ? say.dealerPays({ times }) : undefined;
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
  const nets = seats.map((seat): [string, number] => [names().winds[seat], net[seat]]);
  return net.table ? [...nets, [say.table, net.table]] : nets;
}

interface PaymentsProps {
  settlement: Settlement & { assumed?: string[] };
  table: Table;
  /** Given for a win. */
  dealer?: Wind;
}

export function Payments({ settlement, table, dealer }: PaymentsProps): VNode {
  const { payments, pot = [], assumed = [] } = settlement;
  const { stake } = table.about;
  const { winds, paymentKinds } = names();
  const potText = (seat: Wind, sum: number): string => (sum > 0 ? say.takes : say.puts)({ seat: winds[seat] });
  const liable = new Set(payments.filter(({ kind }) => kind === "liability").map(({ from }) => from));
  const notes = [
    ...[...liable].map((seat) => say.isLiable({ seat: winds[seat] })),
    dealerNote(settlement, dealer, table),
    stake > 1 && say.stake({ stake }),
    ...ASSUMED.filter((field) => assumed.includes(field)).map((field) => say[field]),
  ];
  return (
    <>
      <Nets nets={seatNets(settlement, table)} />
      <ul class="rows payments">
        {payments.map((payment, place) => (
          <li key={place} class="row">
            <span>
              {say.pays({ from: winds[payment.from], to: winds[payment.to] })}{" "}
              <small class="under">{reasonFor(payment, table)}</small>
            </span>{" "}
            <b>{amount(payment.amount)}</b>
          </li>
        ))}
        {pot.map((entry) => (
          <li key={entry.seat} class="row">
            <span>
              {potText(entry.seat, entry.amount)} <small class="under">{paymentKinds[entry.kind]}</small>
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
