import type { Entry, HistoryItem, Ledger, WinEntry } from "mahjong-scoring";
import type { VNode } from "preact";
import { worthOf } from "../result/verdict.js";
import type { Table } from "../state/table.js";
import { amount, inWords, signed } from "../words.js";

function winText({ winners, from }: WinEntry, { results }: HistoryItem, { about }: Table): string {
  const source = from === "wall" ? "self-drawn" : `from ${from}`;
  const wins = winners.map((winner, place) => {
    const result = results[place];
    if ("total" in winner) return `${winner.player} wins ${worthOf({ ...winner, unit: about.unit })}, ${source}`;
    if (!("patterns" in result)) return `${winner.player} wins, ${source}`;
    const names = result.patterns.map(({ name, count }) => (count > 1 ? `${name} ×${count}` : name));
    return `${winner.player} wins ${worthOf(result)}, ${source}${names.length > 0 ? `: ${names.join(", ")}` : ""}`;
  });
  return wins.join(". ");
}

function eventText(entry: Entry, item: HistoryItem, table: Table): string {
  switch (entry.type) {
    case "win":
      return winText(entry, item, table);
    case "draw":
      return entry.aborted ? "The hand is aborted" : "Nobody wins";
    case "false-win":
      return `${entry.player} declares a false win${entry.cause ? `: ${inWords(entry.cause).toLowerCase()}` : ""}`;
    case "instant": {
      const name = table.about.instantPayments.find(({ id }) => id === entry.kind)?.name;
      return `${entry.player} is paid for: ${name}${(entry.count ?? 1) > 1 ? ` ×${entry.count}` : ""}`;
    }
    case "ready":
      return `${entry.player} declares ready`;
    case "transfer":
      return `${entry.from} hands ${entry.to} ${amount(entry.amount)}`;
    case "paid":
      return `${entry.from} pays ${entry.to} ${amount(entry.amount)} of what is owed`;
    case "new-game":
      return "A new game starts";
  }
}

export function entryText(entry: Entry, item: HistoryItem, table: Table): string {
  return `${eventText(entry, item, table)}${entry.agreed ? ", as agreed" : ""}`;
}

/** The entries, the latest first. */
export function History({ entries, books, table }: { entries: readonly Entry[]; books: Ledger; table: Table }): VNode {
  if (entries.length === 0) return <p class="note">Nothing is written down yet.</p>;
  const items = entries.map((entry, place) => {
    const item = books.history[place];
    const nets = Object.entries(item.net).flatMap(([name, net]) => (net === 0 ? [] : [`${name} ${signed(net)}`]));
    return (
      <li key={place}>
        {entryText(entry, item, table)}.{" "}
        <small class="under">{[`${inWords(item.round)} round`, ...nets, entry.note].filter(Boolean).join(" · ")}</small>
      </li>
    );
  });
  return (
    <ol class="history" reversed>
      {items.reverse()}
    </ol>
  );
}
