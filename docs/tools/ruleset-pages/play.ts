// What happens when a hand is won or drawn.

import type { Ruleset, RulesetDescription } from "mahjong-scoring";
import { section, sentences } from "./markdown.js";

type Play = NonNullable<Ruleset["play"]>;

function writeWinners({ mostWinners, players }: RulesetDescription, { multipleWinners }: Play): string {
  if (!multipleWinners) return "Of several who claim a discard, the nearest after the discarder wins.";
  return mostWinners < players - 1
    ? `Up to ${mostWinners} who claim a discard all win, and more abort the hand.`
    : "All who claim a discard win.";
}

function writeDeal(play: Play, players: number): string {
  const { winnerDeals, repeatAfterWin = true, repeatAfterDraw = true, repeatWhenReady, repeatAfterAbort } = play;
  if (winnerDeals)
    return `A hand's first winner deals next, or the discarder if several won that tile. With no winner the dealer stays. A round is ${players} hands, whoever deals.`;
  const verb = (repeats: boolean): string => (repeats ? "repeats" : "changes");
  const afterDraw = repeatAfterDraw === "without-kong" ? "repeats, unless a kong was made" : verb(repeatAfterDraw);
  return sentences(
    `After the dealer wins, the dealer ${verb(repeatAfterWin)}.`,
    `After a drawn hand, the dealer ${afterDraw}${repeatWhenReady ? ", unless they were ready" : ""}.`,
    repeatAfterAbort !== undefined && `After an aborted hand, the dealer ${verb(repeatAfterAbort)}.`,
  );
}

export function playSection(described: RulesetDescription, { play = {} }: Ruleset): string[] {
  const { players, kitty, notReady, terminalDiscards, unit } = described;
  return section("Between hands", [
    sentences(
      writeWinners(described, play),
      play.winnersLeave &&
        "A winner leaves, and the others play on until one is left or the wall ends. So does a player after a false win. Those who are `out` pay for nothing later.",
      writeDeal(play, players),
      play.deadHand && "After a false win play goes on. That player cannot win the hand, and still pays.",
      play.anyDealer && "The dealer need not sit east.",
      kitty !== undefined && `After a drawn hand, each player puts ${kitty} into a kitty, which the next winner takes.`,
      typeof notReady === "number" &&
        `In a drawn hand, those who are not ready pay ${notReady} in all to those who are.`,
      notReady === "best-wait" &&
        "When the wall ends, each player who is not ready pays each who is, as for discarding that player's best wait. In a ledger, those who are not ready, and a false winner, also return this hand's instant payments.",
      terminalDiscards !== undefined &&
        `A player who discarded only 1s, 9s and honours, none of them claimed, is instead paid as for a self-draw of ${terminalDiscards} ${unit}.`,
    ),
  ]);
}
