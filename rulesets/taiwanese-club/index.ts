import type { Ruleset } from "../../src/types/ruleset.js";
import { builtIn, text } from "../shared/build.js";
import { sharedConditions } from "../shared/rows.js";
import { seventeenTileRows, seventeenTileShapes } from "../shared/seventeen-tiles.js";
import { handRows, minorRows } from "./hand-rows.js";
import { honourRows } from "./honour-rows.js";
import type { ClubRow, TaiwaneseClubPattern } from "./scope.js";
import { setRows } from "./set-rows.js";
import { chicken, dealerRows, MINIMUM, winRows } from "./win-rows.js";

/** The big-number Taiwanese table of clubs outside Taiwan: 17 tiles and a minimum of 20 tai or more. Its id is `taiwanese-club`. */
export const taiwaneseClub: Ruleset<TaiwaneseClubPattern, "minor-rows" | "kitty" | "deal-moves-on-after-draw"> =
  /* @__PURE__ */ builtIn(() => {
    const shared = seventeenTileRows();
    const minor = minorRows(shared);
    const rows = [
      ...honourRows(shared),
      ...setRows(),
      ...handRows(shared),
      ...winRows(shared),
      ...minor,
      ...dealerRows(),
      chicken(),
    ];
    return {
      format: 1,
      id: "taiwanese-club",
      name: text("Taiwanese club", "台式會所", "台式会所"),
      description: text(
        "The big-number table of clubs outside Taiwan, with values from three public transcriptions of one scoresheet.",
        "台灣以外的會所採用的大台數計法，台數取自同一份計分表的三個公開抄本。",
        "台湾以外的会所采用的大台数计法，台数取自同一份计分表的三个公开抄本。",
      ),
      unit: "tai",
      handSize: 17,
      tiles: { bonus: "flower" },
      minimum: MINIMUM,
      conditions: sharedConditions(),
      shapes: seventeenTileShapes(),
      patterns: rows.map((row): ClubRow => ({ ...row, basis: row.basis ?? "common" })),
      payments: {
        rate: { base: 0, perPoint: 1 },
        shares: { discarder: 1, others: 0, selfDraw: 1 },
        instant: {
          "concealed-kong": {
            name: text("Concealed gong", "暗槓", "暗杠"),
            amount: 5,
            basis: "common",
            each: { groups: { kind: "kong", claimed: false } },
          },
          "flower-set": { name: text("Flower set", "一台花"), amount: 10, basis: "common", each: "flower-set" },
        },
        falseWin: { amount: 25 },
        basisNote: "The rows' conditions are stated. That at most one wait row scores is common.",
      },
      play: { multipleWinners: true },
      variants: [
        {
          id: "minor-rows",
          name: text("Minor rows", "加計小台", "加计小台"),
          description: text(
            "Turns on No Flowers, No Honours, both together, and the two gong rows.",
            "加計無花、無字、無字花、明槓和暗槓。",
            "加计无花、无字、无字花、明杠和暗杠。",
          ),
          patch: { patterns: Object.fromEntries(minor.map(({ id }) => [id, true])) },
        },
        {
          id: "kitty",
          name: text("Kitty", "公池"),
          description: text(
            "After a drawn hand each player puts 5 on the table, for the next winner. The amount is picked.",
            "流局後每家放 5 入公池，歸下一位和牌者。數額是本專案所定。",
            "流局后每家放 5 入公池，归下一位和牌者。数额是本项目所定。",
          ),
          patch: { payments: { draw: 5 } },
        },
        {
          id: "deal-moves-on-after-draw",
          name: text("The deal moves on after a draw", "流局過莊", "流局过庄"),
          description: text(
            "The dealer does not repeat after a drawn hand.",
            "流局後莊家不連莊。",
            "流局后庄家不连庄。",
          ),
          patch: { play: { repeatAfterDraw: false } },
        },
      ],
    };
  });
