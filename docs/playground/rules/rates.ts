// The forms that a rate can take, and where each starts from.

import type { HouseRules, Rate } from "mahjong-scoring";
import { isObject } from "../state/json.js";
import { isPlayable, type Table, tableOf } from "../state/table.js";

export const FORMS = ["usual", "table", "linear", "doubling"] as const;

export type Form = (typeof FORMS)[number];

export const PARTS = { linear: ["base", "perPoint"], doubling: ["start", "doublesAfter"] } as const;

export function formOf(rate: unknown): Form {
  if (!isObject(rate)) return "usual";
  return "table" in rate ? "table" : "perPoint" in rate || "base" in rate ? "linear" : "doubling";
}

/** The present rate at each total of the payout table: what one plain share costs, before the stake. */
function presentRates({ id, house, card }: Table): [total: number, rate: number][] {
  const plainShares = { discarder: 1, others: 1, selfDraw: 1 };
  const payments = { shares: plainShares, selfDrawBonus: null, roundUpTo: null, missingShare: null };
  const { about } = tableOf(id, { ...house, stake: 1, payments: { ...house.payments, ...payments } }, card);
  return about.payoutTable.map(({ total, selfDraw }) => [total, selfDraw]);
}

/** A rate of that form that is as near to the present one as the form allows. */
export function startingRate(form: Exclude<Form, "usual">, table: Table): Rate {
  if (formOf(table.about.payout) === form && !table.about.needsFu) return table.about.payout;
  const rates = presentRates(table);
  if (form === "table") return { table: Object.fromEntries(rates) };
  const [total, rate] = rates.find(([, each]) => each > 0) ?? [0, 1];
  if (form === "doubling") return { start: rate, doublesAfter: total };
  const perPoint = Math.max(1, Math.floor(rate / Math.max(total, 1)));
  return { base: Math.max(0, rate - perPoint * total), perPoint };
}

/** Whether the rules could take a rate of that form at all. */
export function takesForm(form: Form, { id, house: { variants, cap }, card }: Table): boolean {
  const payout: Rate = form === "doubling" ? { start: 1, doublesAfter: 0 } : { base: 1, perPoint: 1 };
  const house: HouseRules = JSON.parse(JSON.stringify({ variants, cap, payout }));
  return form === "usual" || isPlayable(tableOf(id, house, card));
}
