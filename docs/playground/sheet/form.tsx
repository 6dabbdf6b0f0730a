// What the forms for a new entry share.

import { type Entry, explain, type Ledger } from "mahjong-scoring";
import type { VNode } from "preact";
import { Choice } from "../controls/choice.js";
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

/** Shows what an entry would do before it is written down. A text in its place says what is still to be filled in. */
export function Preview({ entry, sheet, table, save }: FormProps & { entry: Entry | string }): VNode {
  const next = typeof entry === "string" ? undefined : add(sheet, entry);
  const { value, error } = next ? keepBooks(next) : {};
  const item = value?.history.at(-1);
  return (
    <div class="preview">
      <div role="status">
        {error && <p class="reason">{explain(error)}</p>}
        {typeof entry === "string" ? <p class="note">{entry}</p> : item && <p>{entryText(entry, item, table)}.</p>}
        {item && Object.values(item.net).some(Boolean) && (
          <Nets
            nets={Object.keys(value?.balances ?? {})
              .filter((name) => Object.hasOwn(item.net, name))
              .map((name) => [name, item.net[name]])}
          />
        )}
      </div>
      <button type="button" class="primary" disabled={!item} onClick={() => next && save(next)}>
        Write it down
      </button>
    </div>
  );
}
