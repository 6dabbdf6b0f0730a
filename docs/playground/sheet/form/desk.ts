// What this tab is filling in. It is stored apart from the sheet and for this tab alone, so it outlives a visit to
// another page and a reload, and nothing that another tab writes can empty it.

import type { Wind } from "mahjong-scoring";
import { asJson, type Stored, stored } from "../../state/stored.js";
import { placeOf, type Sheet } from "../model/sheet.js";
import { BLANK, type Form, type Kind } from "./form.js";

/** A form for each kind of entry, so that a kong can be written down in the middle of a win. */
interface Pad {
  /** Left out, the likeliest kind. */
  kind?: Kind;
  forms: Partial<Record<Kind, Form>>;
  /** The place of the winner whose tiles are being entered on the Hand page. */
  awaits?: number;
  /** Something has been entered since it was opened. */
  isChanged?: boolean;
}

export interface OpeningForm {
  names: readonly string[];
  start: string;
  lastRound: Wind | "none" | "";
}

/** For the row with this key, or for a forgotten entry before it. */
export interface RowPad extends Pad {
  key: number;
  inserts: boolean;
}

export interface Desk {
  /** For the next entry. */
  next: Pad;
  atRow?: RowPad;
  /** The changed ones that were left for another row, and neither saved nor closed. */
  left?: readonly RowPad[];
  /** The names and terms as they are being mended, and as they were when that began. */
  opening?: { form: OpeningForm; was: OpeningForm };
}

export type PadName = "next" | "atRow";

const CLEAR: Desk = { next: { forms: {} } };

const IN_THIS_TAB = { steps: 0, perTab: true };

/** By the id of the sheet. */
const desks = stored(
  "sheet-forms",
  asJson<Record<number, Desk | undefined>>(() => ({})),
  IN_THIS_TAB,
);

export const startForm: Stored<OpeningForm> = stored(
  "sheet-start",
  asJson<OpeningForm>(() => ({ names: [], start: "", lastRound: "" })),
  IN_THIS_TAB,
);

export function deskOf({ id }: Sheet): Desk {
  return desks.value[id] ?? CLEAR;
}

export function changeDesk(sheet: Sheet, update: (desk: Desk) => Desk): void {
  desks.change((all) => ({ ...all, [sheet.id]: update(deskOf(sheet)) }));
}

export function changePad(sheet: Sheet, name: PadName, update: (pad: Pad) => Partial<Pad>): void {
  changeDesk(sheet, (desk) => {
    const pad = desk[name];
    return pad ? { ...desk, [name]: { ...pad, ...update(pad), isChanged: true } } : desk;
  });
}

export function formOn({ forms }: Pad, kind: Kind): Form {
  return { ...BLANK, ...forms[kind] };
}

/** Opens a row's form, or goes on with it if it was left half-filled. */
export function openRow(sheet: Sheet, fresh: RowPad): void {
  changeDesk(sheet, ({ atRow, left = [], ...desk }) => {
    const begun = atRow?.isChanged ? [...left, { ...atRow, awaits: undefined }] : left;
    const resumed = begun.find(({ key, inserts }) => key === fresh.key && inserts === fresh.inserts);
    return { ...desk, atRow: resumed ?? fresh, left: begun.filter((pad) => pad !== resumed) };
  });
}

export function closeRow(sheet: Sheet): void {
  changeDesk(sheet, (desk) => ({ ...desk, atRow: undefined }));
}

/** A form whose row another tab has removed writes at the end. */
export function placeFor(sheet: Sheet, atRow: Desk["atRow"]): number {
  const place = atRow ? placeOf(sheet, atRow.key) : -1;
  return place < 0 ? sheet.rows.length : place;
}
