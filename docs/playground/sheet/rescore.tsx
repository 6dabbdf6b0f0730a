// What to say when the rules that are picked on the page are not the sheet's.

import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { isPlayable, rulesOf, type Table } from "../state/table.js";
import { signed } from "../words/numbers.js";
import { countUnfitted, netOf } from "./model/books.js";
import { rescore } from "./model/edits.js";
import { areSameRules } from "./model/same-rules.js";
import { everybody, type Sheet } from "./model/sheet.js";
import { changeSheet, switchTo } from "./model/shelf.js";
import { rulesName, rulesSummary, say } from "./words.js";

interface Props {
  sheet: Sheet;
  /** As picked on the page. */
  table: Table;
}

function Comparison({ sheet, table, close }: Props & { close(): void }): VNode {
  const next = useMemo(() => rescore(sheet, rulesOf(table)), [sheet, table]);
  const unfitted = countUnfitted(sheet, next);
  const accept = (): void => {
    changeSheet(sheet, (latest) => rescore(latest, rulesOf(table)));
    close();
  };
  return (
    <>
      <table class="standings">
        <caption>{[rulesName(table), ...rulesSummary(table)].join(" · ")}</caption>
        <thead>
          <tr>
            <th scope="col">{say.player}</th>
            <th scope="col">{say.now}</th>
            <th scope="col">{say.rescored}</th>
          </tr>
        </thead>
        <tbody>
          {everybody(sheet).map((name) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td>{signed(netOf(sheet, name))}</td>
              <td>{signed(netOf(next, name))}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {unfitted > 0 && <p class="reason">{say.wouldUnfit({ count: unfitted })}</p>}
      <div class="buttons">
        <button type="button" class="primary" onClick={accept}>
          {say.rescoreNow}
        </button>
        <button type="button" onClick={close}>
          {say.keepRules}
        </button>
      </div>
    </>
  );
}

export function OtherRules({ sheet, table }: Props): VNode | null {
  const [isComparing, setComparing] = useState(false);
  const isKnown = (): boolean =>
    [sheet.rules, sheet.ownRules].some((rules) => rules && areSameRules(rules, rulesOf(table)));
  if (useMemo(isKnown, [sheet, table]) || !isPlayable(table)) return null;
  const canRescore = table.id === sheet.rules.table && table.about.players === sheet.opening.players.length;
  return (
    <div class="notice stack other-rules">
      <p>
        {canRescore ? say.rulesDiffer : say.otherTable({ theirs: rulesName(table) })}{" "}
        {!(canRescore && isComparing) && (
          <button type="button" class="link" onClick={() => (canRescore ? setComparing(true) : switchTo(undefined))}>
            {canRescore ? say.rescore : say.newSheet}
          </button>
        )}
      </p>
      {canRescore && isComparing && <Comparison sheet={sheet} table={table} close={() => setComparing(false)} />}
    </div>
  );
}
