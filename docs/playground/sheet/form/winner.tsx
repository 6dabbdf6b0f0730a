// What one winner's hand was worth, and who answers for it.

import type { VNode } from "preact";
import { Check, Choice, Select } from "../../controls/choice.js";
import { names } from "../../words/locale.js";
import { NOBODY } from "../model/sheet.js";
import { partyName } from "../words.js";
import { ByPatterns } from "./by-patterns.js";
import { ByTiles } from "./by-tiles.js";
import type { Circumstances } from "./circumstances.js";
import { Whole } from "./controls.js";
import { type Scene, WAYS, type WinnerForm } from "./form.js";
import { mayBePartLiable } from "./to-entry.js";
import { say } from "./words.js";

export interface WinnerProps {
  winner: WinnerForm;
  scene: Scene;
  /** The names by seat, for this win. */
  seating: readonly string[];
  agreed: boolean;
  /** Known once the winner and the source of the tile are. */
  circumstances: Circumstances | undefined;
  /** The ids of the patterns that score with no tick. */
  added: readonly string[];
  change(changes: Partial<WinnerForm>): void;
  editHand(): void;
}

export function Worth(props: WinnerProps): VNode {
  const { winner, scene, change } = props;
  const { about } = scene.table;
  const { way } = winner;
  const multiplies = about.patterns.some((pattern) => pattern.on && pattern.multiplies);
  return (
    <>
      <Choice
        label={say.scoreBy}
        value={way}
        options={WAYS}
        nameOf={(each) => say[each]}
        onChange={(next) => change({ way: next })}
      />
      {way === "patterns" && <ByPatterns {...props} />}
      {way === "hand" && <ByTiles {...props} />}
      <div class="pairs">
        {way === "total" && (
          <Whole
            label={say.totalIn({ unit: about.unit })}
            value={winner.total}
            onChange={(total) => change({ total })}
          />
        )}
        {way === "total" && (multiplies || winner.multiplier) && (
          <Whole
            label={say.multiplier}
            value={winner.multiplier}
            usual="1"
            onChange={(multiplier) => change({ multiplier })}
          />
        )}
        {way !== "hand" && (about.needsFu || winner.fu) && (
          <Whole label={say.fu} value={winner.fu} onChange={(fu) => change({ fu })} />
        )}
        {way !== "hand" && about.jokerless && (
          <Check checked={winner.jokerless} onChange={(jokerless) => change({ jokerless })}>
            {say.noJoker}
          </Check>
        )}
        {(about.fields.includes("liable") || winner.liable) && (
          <Select
            label={names().fields.liable}
            value={winner.liable}
            options={[
              "",
              NOBODY,
              ...scene.players.filter((name) => name !== winner.player && !scene.books.out.includes(name)),
            ]}
            nameOf={(name) => (name ? partyName(name) : about.par ? say.asUsual : say.notSaid)}
            onChange={(liable) => change({ liable })}
          />
        )}
        {way === "total" && mayBePartLiable(winner, scene) && (
          <Whole
            label={say.liableTotal({ unit: about.unit })}
            value={winner.liableTotal}
            onChange={(liableTotal) => change({ liableTotal })}
          />
        )}
      </div>
    </>
  );
}
