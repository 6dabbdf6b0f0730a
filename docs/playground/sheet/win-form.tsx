import type { Winner } from "mahjong-scoring";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Choice } from "../controls/choice.js";
import { NumberField } from "../controls/field.js";
import { handover } from "../state/handover.js";
import { type FormProps, Preview, Who } from "./form.js";
import { ByPatterns, ByTiles, ByTotal, NO_WORTH, WAYS, type Way, winnerOf } from "./worth.js";

const AS_FED = "";
const NOBODY = "nobody";

export function WinForm(props: FormProps): VNode {
  const { players, table, store } = props;
  const { play } = table.ruleset;
  const [player, setPlayer] = useState<string>();
  const [from, setFrom] = useState<string>();
  const [east, setEast] = useState<string>();
  const [liable, setLiable] = useState(AS_FED);
  const [way, setWay] = useState<Way>(handover.value ? "Tiles" : "Patterns");
  const [worth, setWorth] = useState(NO_WORTH);
  /** Those who won on the same discard, and were entered before this one. */
  const [others, setOthers] = useState<Winner[]>([]);

  const mayBePartLiable =
    way === "Total" && table.ruleset.payments.partialLiability === true && players.includes(liable);
  const said = mayBePartLiable ? worth : { ...worth, liableTotal: undefined };
  const winner =
    player && from
      ? winnerOf({ player, liable: liable || undefined }, way, said, store.draft, table)
      : "Say who won, and where the tile came from.";
  const winners = typeof winner === "string" ? others : [...others, winner];
  const addAnother = (): void => {
    setOthers(winners);
    setPlayer(undefined);
    setLiable(AS_FED);
    setWorth(NO_WORTH);
  };
  const WorthFields = { Patterns: ByPatterns, Tiles: ByTiles, Total: ByTotal }[way];
  return (
    <>
      {others.length > 0 && (
        <p class="notice">
          Also winning on this tile: {others.map((other) => other.player).join(", ")}.{" "}
          <button type="button" onClick={() => setOthers([])}>
            Remove
          </button>
        </p>
      )}
      <Who label="Winner" value={player} options={players} onChange={setPlayer} />
      <Who label="Winning tile came from" value={from} options={["wall", ...players]} not={player} onChange={setFrom} />
      {play?.anyDealer && (
        <Who label="Whom the dice made east, if not the dealer" value={east} options={players} onChange={setEast} />
      )}
      <Choice label="Score it by" value={way} options={WAYS} onChange={setWay} />
      <WorthFields
        store={store}
        table={table}
        worth={worth}
        onChange={(changes) => setWorth({ ...worth, ...changes })}
      />
      {table.about.liability.length > 0 && (
        <label class="field">
          <span>Liable for the whole table</span>
          <select
            value={liable === AS_FED && way !== "Tiles" ? NOBODY : liable}
            onChange={(event) => setLiable(event.currentTarget.value)}
          >
            {way === "Tiles" && <option value={AS_FED}>As the melds' feeders say</option>}
            <option value={NOBODY}>Nobody</option>
            {players.map((name) => (
              <option key={name} value={name} disabled={name === player}>
                {name}
              </option>
            ))}
          </select>
        </label>
      )}
      {mayBePartLiable && (
        <NumberField
          label={`The ${table.about.unit} that they answer for`}
          value={worth.liableTotal}
          onChange={(liableTotal) => setWorth({ ...worth, liableTotal })}
        />
      )}
      {winners.length < (table.about.mostWinners ?? 1) && from !== "wall" && typeof winner !== "string" && (
        <button type="button" onClick={addAnother}>
          Add another winner of this tile
        </button>
      )}
      <Preview
        {...props}
        entry={typeof winner === "string" ? winner : { type: "win", from: from ?? "", winners, east }}
      />
    </>
  );
}
