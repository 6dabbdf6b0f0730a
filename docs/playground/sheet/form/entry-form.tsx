// The one form for every entry: the next, one that is being mended, or one that was forgotten.

import type { Entry } from "mahjong-scoring";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Check, Choice } from "../../controls/choice.js";
import { Field } from "../../controls/field.js";
import { say as controlWords } from "../../controls/words.js";
import type { Store } from "../../state/store.js";
import { tableFor } from "../../state/table.js";
import { booksOf, countUnfitted } from "../model/books.js";
import { add, mend } from "../model/edits.js";
import type { Sheet } from "../model/sheet.js";
import { changeSheet } from "../model/shelf.js";
import { once } from "../taps.js";
import { asAgreed, asJudged, tickedScores } from "./circumstances.js";
import { changePad, closeRow, type Desk, deskOf, formOn, type PadName, placeFor } from "./desk.js";
import { DrawFields } from "./draw-fields.js";
import { type FieldsProps, type Form, type Kind, type Scene, sceneAt } from "./form.js";
import { editOnHandPage } from "./hand-page.js";
import {
  FalseWinFields,
  InstantFields,
  NewGameFields,
  PaidFields,
  ReadyFields,
  TransferFields,
} from "./other-fields.js";
import { Preview } from "./preview.js";
import { entryOf, Unsaid } from "./to-entry.js";
import { WinFields } from "./win-fields.js";
import { say } from "./words.js";

const FIELDS: Readonly<Record<Exclude<Kind, "win">, (props: FieldsProps) => VNode>> = {
  draw: DrawFields,
  instant: InstantFields,
  ready: ReadyFields,
  "false-win": FalseWinFields,
  paid: PaidFields,
  transfer: TransferFields,
  "new-game": NewGameFields,
};

/** The entries that the rules add to, or may refuse. */
const JUDGED: readonly Kind[] = ["win", "instant", "ready", "false-win"];

/** The most that a game's format allows. */
const MOST_NOTE_CHARACTERS = 2000;

function kindsAt({ table: { about, ruleset } }: Scene, chosen: Kind): Kind[] {
  const isPlayed: Partial<Record<Kind, boolean>> = {
    instant: about.instantPayments.length > 0,
    ready: about.readyDeposit !== undefined,
    "false-win": ruleset.payments.falseWin !== undefined || ruleset.play?.deadHand === true,
  };
  return (["win", ...Object.keys(FIELDS)] as Kind[]).filter((kind) => kind === chosen || (isPlayed[kind] ?? true));
}

function written(sheet: Sheet, entry: Entry, atRow: Desk["atRow"]): Sheet {
  const place = placeFor(sheet, atRow);
  return atRow && !atRow.inserts && place < sheet.rows.length
    ? mend(sheet, atRow.key, entry)
    : add(sheet, entry, place);
}

export function EntryForm({ store, sheet, name }: { store: Store; sheet: Sheet; name: PadName }): VNode {
  const desk = deskOf(sheet);
  const atRow = name === "atRow" ? desk.atRow : undefined;
  const pad = atRow ?? desk.next;
  const place = placeFor(sheet, atRow);
  // The table is another when the language is.
  const scene = useMemo(() => sceneAt(sheet, place), [sheet, place, tableFor(sheet.rules)]);
  const kind = pad.kind ?? (scene.books.finished ? "new-game" : "win");
  const form = formOn(pad, kind);
  const change = (changes: Partial<Form>): void =>
    changePad(sheet, name, (latest) => ({
      kind,
      awaits: undefined,
      forms: { ...latest.forms, [kind]: { ...formOn(latest, kind), ...changes } },
    }));

  const entry = entryOf(kind, form, scene);
  const next = useMemo(
    () => (entry instanceof Unsaid ? sheet : written(sheet, entry, atRow)),
    [sheet, place, atRow?.inserts, JSON.stringify(entry)],
  );
  const line = entry instanceof Unsaid ? entry : booksOf(next).lines[place];
  const item = line instanceof Unsaid ? undefined : line.item;
  const ticked = tickedScores(form, scene, item);
  const added = ticked.map((each) => each?.added ?? []);
  const agree = (agreed: boolean): void =>
    change({
      agreed,
      winners: form.winners.map((winner, at) =>
        agreed ? asAgreed(winner, ticked[at], scene) : asJudged(winner, scene),
      ),
    });
  const write = (): void => {
    if (entry instanceof Unsaid) return;
    changeSheet(sheet, (latest) => written(latest, entry, atRow));
    if (atRow) closeRow(sheet);
    else {
      changePad(sheet, name, ({ forms }) => ({
        kind: undefined,
        awaits: undefined,
        forms: { ...forms, [kind]: undefined },
      }));
      scrollTo(0, 0);
    }
  };
  const editHand = (winner: number): void => {
    changePad(sheet, name, () => ({ awaits: winner }));
    editOnHandPage(store, form, winner, scene);
  };
  const Fields = kind === "win" ? undefined : FIELDS[kind];
  return (
    <div class="entry-form stack">
      <div class="kinds">
        <Choice
          quiet
          label={say.kind}
          value={kind}
          options={kindsAt(scene, kind)}
          nameOf={(each) => say[each]}
          onChange={(chosen) => changePad(sheet, name, () => ({ kind: chosen }))}
        />
      </div>
      {Fields ? <Fields {...{ form, scene, change }} /> : <WinFields {...{ form, scene, change, added, editHand }} />}
      <Field
        quiet
        label={say.note}
        placeholder={say.note}
        value={form.note}
        onInput={(note) => change({ note: note.slice(0, MOST_NOTE_CHARACTERS) })}
      />
      <div class="preview stack">
        <div class="stack" role="status">
          <Preview line={line} scene={scene} unfitted={countUnfitted(sheet, next)} />
        </div>
        {(JUDGED.includes(kind) || form.agreed) && (
          <Check checked={form.agreed} onChange={agree}>
            {say.agreed}
          </Check>
        )}
        <div class="buttons">
          <button type="button" class="primary" disabled={!item} onClick={once(write)}>
            {atRow && !atRow.inserts ? say.saveChange : say.writeDown}
          </button>
          {atRow && (
            <button type="button" onClick={() => closeRow(sheet)}>
              {controlWords.close}
            </button>
          )}
        </div>
      </div>
    </div>
  );
}
