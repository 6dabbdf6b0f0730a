// A reading and its patterns. Pointing at a pattern lights the tiles that earned it.

import type { Score, ScoredPattern } from "mahjong-scoring";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Draft } from "../state/draft.js";
import { rowOf } from "../state/patterns.js";
import { type Table, tableOf } from "../state/table.js";
import { locale } from "../words/locale.js";
import { nameOf } from "../words/names.js";
import { common } from "../words/words.js";
import { Groups, litFor } from "./reading.js";
import { worthOf } from "./verdict.js";
import { say } from "./words.js";

interface ScoreProps {
  score: Score;
  table: Table;
  draft: Draft;
  /** Each pattern says what it means, and the fu are listed. */
  explained?: boolean;
}

/** English speakers often know a pattern by its Japanese or Chinese name. */
function OtherName({ pattern: { name, names } }: { pattern: ScoredPattern }): VNode | null {
  if (locale() !== "en") return null;
  if (names.ja) return <small lang="ja">{names.ja}</small>;
  return names["zh-Hant"] === name ? null : <small lang="zh-Hant">{names["zh-Hant"]}</small>;
}

/** What a player would not expect of a row: whose value it is, and that it does not reach the minimum. */
function listMarks({ id, qualifies }: ScoredPattern, table: Table): string[] {
  const [row, usual] = [rowOf(id, table), rowOf(id, tableOf(table.id, {}, table.card))];
  const isChanged = !usual?.on || usual.valueText !== row?.valueText;
  return [
    isChanged ? say.houseValue : row?.basis === "picked" && say.pickedValue,
    !qualifies && table.about.minimum !== 0 && say.notTowardMinimum,
  ].filter((mark) => mark !== false);
}

function listNotes({ patterns, replaced, total, uncapped, multiplier, jokerless }: Score, table: Table): string[] {
  const isPartly = (id: string): boolean => patterns.some((each) => each.id === id);
  return [
    ...replaced.map((loser) => {
      const pair = { winner: rowOf(loser.by, table)?.name ?? loser.by, loser: nameOf(loser) };
      return isPartly(loser.id) ? say.replacesPart(pair) : say.replaces(pair);
    }),
    ...(total < uncapped ? [say.capped({ uncapped, total })] : []),
    ...(multiplier ? [say.multiplied({ times: multiplier })] : []),
    ...(jokerless ? [say.jokerless({ times: table.about.jokerless ?? 1 })] : []),
  ];
}

export function ScoreTable({ score, table, draft, explained }: ScoreProps): VNode {
  const [litId, setLitId] = useState<string>();
  const { patterns, fuPatterns = [] } = score;
  const lit = [...patterns, ...fuPatterns].find(({ id }) => id === litId);
  const list = (rows: ScoredPattern[], label: string, total: string): VNode => (
    <ul class="rows patterns">
      {rows.map((pattern) => {
        const { id, count, points } = pattern;
        const light = (): void => setLitId(id);
        const dim = (): void => setLitId((last) => (last === id ? undefined : last));
        return (
          <li key={id}>
            <button
              type="button"
              class="row"
              onPointerEnter={light}
              onFocus={light}
              onClick={light}
              onMouseLeave={dim}
              onBlur={dim}
            >
              <span>
                {nameOf(pattern)}
                {count > 1 && ` ×${count}`} <OtherName pattern={pattern} />{" "}
                {listMarks(pattern, table).map((mark) => (
                  <small key={mark} class="mark">
                    {mark}
                  </small>
                ))}
                {explained && <small class="under">{rowOf(id, table)?.description}</small>}
              </span>
              <b>{points}</b>
            </button>
          </li>
        );
      })}
      {explained && (
        <li class="row total">
          <span>{label}</span>
          <b>{total}</b>
        </li>
      )}
    </ul>
  );
  return (
    <>
      <Groups reading={score.reading} lit={lit && litFor(lit, table, draft)} />
      {list(patterns, say.total, worthOf({ total: score.total, unit: table.about.unit }))}
      {listNotes(score, table).map((note) => (
        <p key={note} class="note">
          {note}
        </p>
      ))}
      {explained && fuPatterns.length > 0 && list(fuPatterns, say.rounded, common.fu({ fu: score.fu ?? 0 }))}
    </>
  );
}
