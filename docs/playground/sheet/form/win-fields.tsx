import type { VNode } from "preact";
import { removedAt, replacedAt } from "../../state/lists.js";
import { common } from "../../words/words.js";
import { seatingOf } from "../model/books.js";
import { WALL } from "../model/sheet.js";
import { circumstancesOf } from "./circumstances.js";
import { Who } from "./controls.js";
import { type FieldsProps, NO_WINNER, type WinnerForm } from "./form.js";
import { Worth } from "./winner.js";
import { say } from "./words.js";

interface Props extends FieldsProps {
  added: readonly (readonly string[])[];
  /** Takes the winner at this place to the Hand page. */
  editHand(place: number): void;
}

export function WinFields({ form, scene, change, added, editHand }: Props): VNode {
  const { players, books, table } = scene;
  const { winners, from, agreed } = form;
  const seating = seatingOf(books, form.east);
  const winning = winners.map(({ player }) => player);
  const mostWinners = Math.min(table.about.mostWinners, players.length - books.out.length - 1);
  const fieldsOf = (winner: WinnerForm, place: number): VNode => {
    const set = (changes: Partial<WinnerForm>): void =>
      change({ winners: replacedAt(winners, place, { ...winner, ...changes }) });
    return (
      <div class="winner stack" key={place}>
        <Who
          label={place === 0 ? say.winner : say.winnerNumber({ number: place + 1 })}
          value={winner.player}
          options={players}
          not={[...books.out, ...winning, ...(place > 0 ? [from] : [])]}
          onChange={(player) => {
            set({ player, liable: winner.liable === player ? "" : winner.liable });
            if (player === from) change({ from: "" });
          }}
        />
        {place === 0 && (
          <Who
            label={common.cameFrom}
            value={from}
            options={[WALL, ...players]}
            not={[...books.out, ...winning, ...(winners.length > 1 ? [WALL] : [])]}
            onChange={(name) => change({ from: name })}
          />
        )}
        {place === 0 && (table.ruleset.play?.anyDealer || form.east) && (
          <Who
            label={say.east}
            value={seating[0]}
            options={players}
            onChange={(name) => change({ east: name === seatingOf(books)[0] ? "" : name })}
          />
        )}
        <Worth
          {...{ winner, scene, seating, agreed }}
          circumstances={circumstancesOf(winner, form, scene)}
          added={added[place]}
          change={set}
          editHand={() => editHand(place)}
        />
        {winners.length > 1 && (
          <button type="button" onClick={() => change({ winners: removedAt(winners, place) })}>
            {say.removeWinner}
          </button>
        )}
      </div>
    );
  };
  return (
    <>
      {winners.map(fieldsOf)}
      {winners.length < mostWinners && players.includes(from) && (
        <button type="button" onClick={() => change({ winners: [...winners, { ...NO_WINNER, way: winners[0].way }] })}>
          {say.addWinner}
        </button>
      )}
    </>
  );
}
