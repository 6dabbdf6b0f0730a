import type { Table } from "../../table.js";
import { fu } from "./fu.js";
import { game } from "./game.js";
import { money } from "./money.js";
import { play } from "./play.js";
import { presets } from "./presets.js";
import { yaku } from "./yaku.js";
import { yakuman } from "./yakuman.js";

export default {
  cases: [yaku, yakuman, fu, money, play, presets, game].join("\n"),
  harmless: {
    "Beside four chows, only the pair can hold an honour.": ["conditions/valued-pair/groups/kind dropped"],
    "Only the standard shape has a set.": [
      "patterns/{all-pungs,small-three-dragons,small-four-winds}/appliesTo dropped",
      "fu/patterns/{*-pung,*-kong,edge-wait,middle-wait,open-pinfu}/appliesTo dropped",
    ],
    "A tile has four copies, so of three groups that start on it two are chows, and of four all are.": [
      "patterns/two-identical-chows/when/any/{1,2}/linked/kind dropped",
      "patterns/twice-identical-chows/when/any/1/linked/kind dropped",
    ],
    "Among terminals and honours, a suit tile is a terminal.": [
      "patterns/mixed-terminals/when/all/1/tiles becomes suited",
    ],
    "No tile of another suit completes 1112345678999.": ["patterns/*nine-gates/when/all/full-flush dropped"],
    "On the first turn the hand is closed, and the dealer can win only from the wall.": [
      "patterns/humanly/open dropped",
      "patterns/heavenly/when/all/self-drawn dropped",
    ],
    "Every usual rate is a multiple of 4.": ["*tiers/mangan/fromRate becomes {1999,1919}"],
    "Every set of honours is a pung.": ["payments/liability/{dragons,winds}/sets/kind dropped"],
    "It matters only after an earlier call chose head-bump, which test/riichi/calls.test.ts plays.": [
      "variants/three-winners/patch/play/multipleWinners dropped",
    ],
    "Tenhou's game has the same, and a preset states its own whole.": [
      "variants/m-league/patch/game/{points,returnPoints} dropped",
      "variants/{m-league,ema-2016,ema-2025}/patch/game/leftover dropped",
    ],
    "With no red five in the set, its row cannot hold.": ["variants/no-red-fives/patch/patterns*"],
  },
} satisfies Table;
