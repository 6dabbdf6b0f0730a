import type { VNode } from "preact";
import { Check, Choice } from "../../controls/choice.js";
import { Field } from "../../controls/field.js";
import { HandPicture } from "../hand-picture.js";
import { Checks, VoidSuit, Whole } from "./controls.js";
import type { FieldsProps, WaitingForm } from "./form.js";
import { notWaiting } from "./from-entry.js";
import { readHand } from "./typed.js";
import { say } from "./words.js";

function Waiting({ form, scene, change, player }: FieldsProps & { player: string }): VNode {
  const { about } = scene.table;
  const hand = form.hands.find((each) => each.player === player) ?? notWaiting(player);
  const set = (changes: Partial<WaitingForm>): void =>
    change({ hands: [...form.hands.filter((each) => each !== hand), { ...hand, ...changes }] });
  const { value: parts, fault } = readHand(hand.tiles, scene.table);
  const ways = { "": say.notReady, total: say.readyAt, hand: say.hand };
  return (
    <>
      <Choice
        label={player}
        value={hand.way}
        options={["", "total", "hand"] as const}
        nameOf={(way) => ways[way]}
        onChange={(way) => set({ way })}
      />
      {hand.way === "total" && (
        <Whole
          label={say.bestWait({ who: player, unit: about.unit })}
          value={hand.total}
          onChange={(total) => set({ total })}
        />
      )}
      {hand.way === "hand" && (
        <>
          <div class="pairs">
            <Field
              label={say.tilesOf({ who: player })}
              value={hand.tiles}
              fault={fault}
              onInput={(tiles) => set({ tiles })}
            />
            {about.fields.includes("voidSuit") && (
              <VoidSuit value={hand.voidSuit} onChange={(voidSuit) => set({ voidSuit })} />
            )}
          </div>
          {parts && <HandPicture hand={parts} />}
        </>
      )}
    </>
  );
}

export function DrawFields(props: FieldsProps): VNode {
  const { form, scene, change } = props;
  const { about, ruleset } = scene.table;
  const { play = {} } = ruleset;
  const stillIn = scene.players.filter((name) => !scene.books.out.includes(name));
  const paysByWorth = about.notReady === "best-wait";
  const waiting = [...(paysByWorth ? stillIn : []), ...form.hands.filter(({ way }) => way).map(({ player }) => player)];
  const list = (
    key: "ready" | "terminalDiscards",
    label: string,
    isAsked: unknown,
    fixed?: readonly string[],
  ): VNode => (
    <Checks
      label={label}
      value={form[key]}
      options={isAsked ? stillIn : []}
      fixed={fixed}
      nameOf={String}
      onChange={(next) => change({ [key]: next })}
    />
  );
  return (
    <>
      {(play.repeatAfterAbort !== undefined || form.aborted) && (
        <Check checked={form.aborted} onChange={(aborted) => change({ aborted })}>
          {say.aborted}
        </Check>
      )}
      {!form.aborted && (
        <>
          {list("ready", say.whoWasReady, !paysByWorth && (about.notReady || play.repeatWhenReady), scene.soFar.ready)}
          {[...new Set(waiting)].map((player) => (
            <Waiting key={player} {...props} player={player} />
          ))}
          {list("terminalDiscards", say.whoDiscarded, about.terminalDiscards !== undefined)}
          {play.repeatAfterDraw === "without-kong" && (
            <Check checked={form.kong} onChange={(kong) => change({ kong })}>
              {say.kongMade}
            </Check>
          )}
        </>
      )}
    </>
  );
}
