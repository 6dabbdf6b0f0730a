// What the forms for a new entry share.

import { type Entry, explain, type Ledger, type ScoringError } from "mahjong-scoring";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Check, Choice } from "../controls/choice.js";
import { Nets } from "../result/payments.js";
import type { Store } from "../state/store.js";
import type { Table } from "../state/table.js";
import { inWords } from "../words.js";
import { entryText } from "./history.js";
import { add, keepBooks, type Sheet } from "./sheet.js";

export interface FormProps {
  store: Store;
  sheet: Sheet;
  table: Table;
  books: Ledger;
  /** Those who are seated, in turn order. */
  players: string[];
  save(sheet: Sheet): void;
}

interface WhoProps {
  label: string;
  value: string | undefined;
  options: readonly string[];
  onChange(name: string): void;
  /** A name that cannot be chosen. */
  not?: string;
}

const NOT_NAMES: readonly string[] = ["wall", "nobody", "table"];

export function Who({ not, ...props }: WhoProps): VNode {
  return (
    <Choice
      {...props}
      nameOf={(name) => (NOT_NAMES.includes(name) ? inWords(name) : name)}
      isOff={(name) => name === not}
    />
  );
}

/** The entries that the rules add to, or may refuse. */
const JUDGED: readonly Entry["type"][] = ["win", "instant", "false-win"];

/** The ledger's questions whose answer is not one field of the form. */
const QUESTIONS: Readonly<Record<string, string>> = {
  melds:
    "Whoever fed one of the melds may be liable. Say who is liable, or tap each meld on the Hand page to say who fed it.",
  indicators: "Enter every dora indicator, one more for each kong, or say that there are none.",
  hiddenIndicators: "Enter every ura-dora indicator, one more for each kong, or say that there are none.",
};

function refusalText(error: ScoringError): string {
  return (error.why === "missing" && QUESTIONS[error.field ?? ""]) || explain(error);
}

/** Shows what an entry would do before it is written down. A text in its place says what is still to be filled in. */
export function Preview({ entry: given, sheet, table, save }: FormProps & { entry: Entry | string }): VNode {
  const [agreed, setAgreed] = useState(false);
  const mayAgree = typeof given !== "string" && JUDGED.includes(given.type);
  const entry = mayAgree && agreed ? { ...given, agreed } : given;
  const next = typeof entry === "string" ? undefined : add(sheet, entry);
  const { value, error } = next ? keepBooks(next) : {};
  const item = value?.history.at(-1);
  return (
    <div class="preview">
      <div role="status">
        {error && <p class="reason">{refusalText(error)}</p>}
        {typeof entry === "string" ? <p class="note">{entry}</p> : item && <p>{entryText(entry, item, table)}.</p>}
        {item && Object.values(item.net).some(Boolean) && (
          <Nets
            nets={Object.keys(value?.balances ?? {})
              .filter((name) => Object.hasOwn(item.net, name))
              .map((name) => [name, item.net[name]])}
          />
        )}
      </div>
      {mayAgree && (
        <Check checked={agreed} onChange={setAgreed}>
          The table agrees to pay it as written
        </Check>
      )}
      <button type="button" class="primary" disabled={!item} onClick={() => next && save(next)}>
        Write it down
      </button>
    </div>
  );
}
