import type { Condition } from "../src/types/condition.js";
import type { Pattern } from "../src/types/pattern.js";
import type { InstantRule, Rate } from "../src/types/payments.js";
import type { Ruleset, Variant } from "../src/types/ruleset.js";
import { builtIn, drawn, offIsStated, text, won } from "./shared/build.js";
import {
  concealedKongsAreShown,
  feederRules,
  fourteenTileRows,
  fourteenTileShapes,
  liabilityOnSelfDrawOnly,
} from "./shared/fourteen-tiles.js";
import { allFlowers, sharedConditions, sharedRows } from "./shared/rows.js";

/** The patterns of {@link singapore}. */
export type SingaporePattern =
  | "thirteen-orphans"
  | "big-four-winds"
  | "big-three-dragons"
  | "four-kongs"
  | "all-honours"
  | "all-terminals"
  | "nine-gates"
  | "four-concealed-pungs"
  | "heavenly"
  | "earthly"
  | "humanly"
  | "all-flowers"
  | "all-chows"
  | "chou-ping-hu"
  | "full-flush"
  | "pure-green"
  | "small-three-dragons"
  | "small-four-winds"
  | "all-pungs"
  | "half-flush"
  | "mixed-terminals"
  | "seven-pairs"
  | "dragon-pung"
  | "seat-wind"
  | "round-wind"
  | "seat-flower"
  | "flower-set"
  | "animal"
  | "all-animals"
  | "replacement-win"
  | "robbing-kong"
  | "last-tile"
  | "concealed-self-draw"
  | "eight-flowers";

/** The variants of {@link singapore}. */
export type SingaporeVariant =
  | "shooter"
  | "three-six"
  | "self-draw-bonus"
  | "double-instant"
  | "dealt-pairs-double"
  | "no-bao"
  | "liability-on-self-draw-only"
  | "every-chow-hand-pays"
  | "no-exposed-ping-hu"
  | "concealed-ping-hu"
  | "two-sided-ping-hu"
  | "concealed-kongs-are-shown"
  | "bonus-tiles-do-not-qualify"
  | "without-animals"
  | "fei"
  | "instant-limit-hands"
  | "thirteen-wonders-double"
  | "feeder-pays-kong";

function listRows(): Pattern<SingaporePattern>[] {
  const rows = { ...sharedRows(), ...fourteenTileRows() };
  const limit = { value: "limit", alone: true, basis: "common" } as const;
  const chows = "123456m 123p 45699s";
  return [
    { ...rows["thirteen-orphans"], name: text("13 Wonders", "十三幺"), ...limit, basis: "stated" },
    { ...rows["big-four-winds"], ...limit },
    { ...rows["big-three-dragons"], ...limit },
    { ...rows["four-kongs"], ...limit },
    { ...rows["all-honours"], ...limit },
    { ...rows["all-terminals"], name: text("All Terminals", "清幺九"), ...limit },
    { ...rows["nine-gates"], name: text("Nine Gates", "九連寶燈", "九连宝灯"), ...limit },
    { ...rows["four-concealed-pungs"], name: text("Hidden Treasure", "坎坎胡"), ...limit },
    { ...rows.heavenly, name: text("Heavenly Hand", "天胡"), ...limit },
    {
      id: "earthly",
      name: text("Earthly Hand", "地胡"),
      description: text(
        "Another player wins on their first draw, or on the dealer's first discard.",
        "閒家第一次摸牌即和，或和莊家打出的第一張牌。",
        "闲家第一次摸牌即和，或和庄家打出的第一张牌。",
      ),
      when: { all: ["first-turn", { not: "dealer-wins" }, { any: ["self-drawn", "dealer-discarded"] }] },
      ...limit,
      example: drawn(chows, "4s", { events: ["first-turn"] }),
    },
    {
      id: "humanly",
      name: text("Humanly Hand", "人胡"),
      description: text(
        "Won before the first turn, on a discard that is not the dealer's.",
        "第一巡內和閒家打出的牌。",
        "第一巡内和闲家打出的牌。",
      ),
      when: { all: ["first-turn", { not: "self-drawn" }, { not: "dealer-discarded" }] },
      ...limit,
      off: true,
      basis: "picked",
      example: won(chows, "4s", { seat: "north", events: ["first-turn"] }),
    },
    {
      ...allFlowers(),
      ...limit,
      example: won(chows, "4s", { bonus: "12345678f" }),
    },
    {
      id: "all-chows",
      name: text("Ping Hu", "平胡"),
      description: text(
        "Four chows, a pair that is not valued and no bonus tile; self-drawn, or with two or more waits.",
        "四組順子，眼不是有台的字牌，沒有花或動物；須自摸或聽兩張以上。",
        "四组顺子，眼不是有台的字牌，没有花或动物；须自摸或听两张以上。",
      ),
      value: 4,
      when: "ping-hu",
      basis: "common",
      basisNote: text("Its condition is stated.", "條件是明文規定。", "条件是明文规定。"),
      example: won(chows, "4s"),
    },
    {
      id: "chou-ping-hu",
      name: text("Chou Ping Hu", "臭平胡"),
      description: text("As Ping Hu, but with a bonus tile.", "同平胡，但有花或動物。", "同平胡，但有花或动物。"),
      value: 1,
      when: { all: [{ tiles: "bonus" }, "ping-hu-tiles"] },
      off: true,
      basis: "picked",
      basisNote: text("Most tables turn it on.", "多數牌桌採用。", "多数牌桌采用。"),
      example: won(chows, "4s", { bonus: "1f" }),
    },
    { ...rows["full-flush"], value: 4, basis: "common" },
    {
      id: "pure-green",
      name: text("Pure Green", "綠一色", "绿一色"),
      description: text(
        "Only 2, 3, 4, 6 and 8 of bamboo, and green dragons.",
        "只有二、三、四、六、八索和發財。",
        "只有二、三、四、六、八索和发财。",
      ),
      value: 4,
      when: { only: "23468s 6z" },
      replaces: ["half-flush", "full-flush"],
      off: true,
      basis: "picked",
      example: won("22334466688s [666z]", "8s"),
    },
    { ...rows["small-three-dragons"], value: 3, replaces: ["dragon-pung"], basis: "common" },
    { ...rows["small-four-winds"], value: 2, basis: "picked" },
    { ...rows["all-pungs"], name: text("All Pungs", "碰碰胡"), value: 2, basis: "common" },
    { ...rows["half-flush"], name: text("Half Flush", "半色"), value: 2, basis: "common" },
    { ...rows["mixed-terminals"], name: text("Mixed Terminals", "混幺九"), value: 2, basis: "common" },
    {
      ...rows["seven-pairs"],
      name: text("Seven Pairs", "七對", "七对"),
      value: 2,
      off: true,
      basis: "picked",
      basisNote: offIsStated(),
    },
    { ...rows["dragon-pung"], name: text("Dragon Pung", "箭刻"), value: 1, basis: "common" },
    { ...rows["seat-wind"], value: 1, basis: "common" },
    { ...rows["round-wind"], value: 1, basis: "common" },
    { ...rows["seat-flower"], value: 1, basis: "stated" },
    { ...rows["flower-set"], value: 1, basis: "common" },
    {
      id: "animal",
      name: text("Animal", "動物", "动物"),
      description: text("Each animal.", "每張動物牌。", "每张动物牌。"),
      value: 1,
      each: { tiles: "animal" },
      basis: "stated",
      example: won(chows, "4s", { bonus: "1a" }),
    },
    {
      id: "all-animals",
      name: text("All Animals", "全動物", "全动物"),
      description: text(
        "All four animals, on top of each one.",
        "集齊四張動物牌，另外加計。",
        "集齐四张动物牌，另外加计。",
      ),
      value: 1,
      when: { contains: "1234a" },
      basis: "common",
      example: won(chows, "4s", { bonus: "1234a" }),
    },
    {
      ...rows["replacement-win"],
      name: text("Replacement Win", "槓上、花上", "杠上、花上"),
      value: 1,
      basis: "common",
    },
    { ...rows["robbing-kong"], value: 1, basis: "common" },
    {
      id: "last-tile",
      name: text("Last Tile", "海底撈月", "海底捞月"),
      description: text(
        "Self-drawn on the last tile, which is no replacement.",
        "自摸最後一張牌，補牌不算。",
        "自摸最后一张牌，补牌不算。",
      ),
      value: 1,
      when: { all: ["last-tile", "self-drawn", { not: "replacement" }] },
      basis: "stated",
      example: drawn(chows, "4s", { events: ["last-tile"] }),
    },
    {
      id: "concealed-self-draw",
      name: text("Concealed Self-Draw", "門清", "门清"),
      description: text(
        "No claimed meld, and self-drawn.",
        "沒有吃、碰或明槓，並且自摸。",
        "没有吃、碰或明杠，并且自摸。",
      ),
      value: 1,
      when: { all: ["closed", "self-drawn"] },
      off: true,
      basis: "common",
      basisNote: offIsStated(),
      example: drawn(chows, "4s"),
    },
    { ...rows["eight-flowers"], name: text("Eight Flowers", "花胡"), ...limit, off: true, basis: "picked" },
  ];
}

function bonusPairs(): Record<string, InstantRule> {
  return {
    "animal-pair": {
      name: text("Cat and rat, or rooster and centipede", "貓咬老鼠或公雞咬蜈蚣", "猫咬老鼠或公鸡咬蜈蚣"),
      amount: 1,
      basis: "picked",
      each: { any: [{ contains: "12a" }, { contains: "34a" }] },
    },
    "seat-flowers": {
      name: text("Both seat flowers", "兩張正花", "两张正花"),
      amount: 1,
      basis: "picked",
      each: { tiles: "seat-flower", is: 2 },
    },
  };
}

/** So many pungs of these tiles, which in an incomplete hand may not be won on a discard that completes none of them. */
function winsAtOnce(of: string, pungs: number): Partial<Pattern> {
  const mayWin: Condition = {
    any: [{ shapes: ["complete"] }, "self-drawn", { groups: { kind: "pung", of, winning: true } }],
  };
  return {
    appliesTo: ["complete", "incomplete"],
    when: { all: [{ groups: { kind: "pung", of }, is: pungs }, mayWin] },
  };
}

const SEVERAL_WAITS: Condition = { fact: "waits", is: { min: 2 } };

/** What Ping Hu and Chou Ping Hu share, given what they ask of a win on a discard. */
function pingHuTiles(onDiscard: Condition): Condition {
  return { all: ["four-chows", { not: "valued-pair" }, { any: ["self-drawn", onDiscard] }] };
}

function listVariants(): Variant<SingaporeVariant>[] {
  const high: Rate = { table: { 1: 2, 2: 3, 3: 5, 4: 10, 5: 20 } };
  const low: Rate = { table: { 1: 1, 2: 2, 3: 3, 4: 5, 5: 10 } };
  const never = { qualifies: "never" } as const;
  return [
    {
      id: "shooter",
      name: text("Shooter", "出銃全付", "出铳全付"),
      description: text(
        "On a discard the discarder alone pays all three shares.",
        "出銃者獨付三家的份。",
        "出铳者独付三家的份。",
      ),
      patch: { payments: { discarderPaysAll: true } },
    },
    {
      id: "three-six",
      name: text("Three-six", "三六"),
      description: text(
        "For 1 to 5 tai the discarder, or each on a self-draw, pays 2, 3, 5, 10, 20, and the others 1, 2, 3, 5, 10.",
        "一至五台：出銃者或自摸時每家付 2、3、5、10、20，其餘各付 1、2、3、5、10。",
        "一至五台：出铳者或自摸时每家付 2、3、5、10、20，其余各付 1、2、3、5、10。",
      ),
      patch: { payments: { shares: { discarder: high, others: low, selfDraw: high } } },
    },
    {
      id: "self-draw-bonus",
      name: text("Self-draw bonus", "自摸加錢", "自摸加钱"),
      description: text("Each player pays 2 chips more on a self-draw.", "自摸時每家多付 2。", "自摸时每家多付 2。"),
      patch: { payments: { selfDrawBonus: 2 } },
    },
    {
      id: "double-instant",
      name: text("Double instant payments", "即付加倍"),
      description: text("Every instant payment is doubled.", "所有即時支付加倍。", "所有即时支付加倍。"),
      patch: { payments: { instantMultiplier: 2 } },
    },
    {
      id: "dealt-pairs-double",
      name: text("Dealt pairs pay double", "起手咬加倍"),
      description: text(
        "An animal pair or the seat flowers pay double when both tiles were dealt.",
        "起手就有的一對動物或正花，支付加倍。",
        "起手就有的一对动物或正花，支付加倍。",
      ),
      patch: {
        payments: {
          instant: Object.fromEntries(Object.entries(bonusPairs()).map(([id, rule]) => [id, { ...rule, dealt: 2 }])),
        },
      },
    },
    {
      id: "no-bao",
      name: text("No bao", "不包"),
      description: text("Feeders make nobody liable.", "供牌者一律不用包。"),
      patch: { payments: { liableOnDiscard: false, liableOnSelfDraw: false } },
    },
    liabilityOnSelfDrawOnly(),
    {
      id: "every-chow-hand-pays",
      name: text("Every chow hand pays", "四順皆有台", "四顺皆有台"),
      description: text(
        "Chou Ping Hu is on, for any four chows that are not Ping Hu.",
        "四組順子而不是平胡的，都算臭平胡。",
        "四组顺子而不是平胡的，都算臭平胡。",
      ),
      patch: {
        patterns: {
          "chou-ping-hu": {
            off: false,
            description: text("Four chows that are not Ping Hu.", "四組順子，但不是平胡。", "四组顺子，但不是平胡。"),
            when: { all: ["four-chows", { not: "ping-hu" }] },
          },
        },
      },
    },
    {
      id: "no-exposed-ping-hu",
      name: text("No fully exposed Ping Hu", "全吃不算平胡"),
      description: text(
        "Ping Hu and Chou Ping Hu need a chow that is not claimed.",
        "平胡和臭平胡至少要有一組順子不是吃來的。",
        "平胡和臭平胡至少要有一组顺子不是吃来的。",
      ),
      decides: "claimed chows of Ping Hu",
      patch: {
        conditions: {
          "four-chows": { all: [{ groups: { kind: "chow" }, is: 4 }, { groups: { kind: "chow", claimed: false } }] },
        },
      },
    },
    {
      id: "concealed-ping-hu",
      name: text("Concealed Ping Hu", "門清才算平胡", "门清才算平胡"),
      description: text(
        "Ping Hu and Chou Ping Hu allow no claimed chow.",
        "平胡和臭平胡不可以有吃來的順子。",
        "平胡和臭平胡不可以有吃来的顺子。",
      ),
      decides: "claimed chows of Ping Hu",
      patch: { conditions: { "four-chows": { groups: { kind: "chow", claimed: false }, is: 4 } } },
    },
    {
      id: "two-sided-ping-hu",
      name: text("Two-sided Ping Hu", "兩面聽才算平胡", "两面听才算平胡"),
      description: text(
        "On a discard, Ping Hu and Chou Ping Hu also need the winning tile at a two-sided end of its chow.",
        "和別人打出的牌時，平胡和臭平胡還須和在順子兩面聽的一端。",
        "和别人打出的牌时，平胡和臭平胡还须和在顺子两面听的一端。",
      ),
      patch: { conditions: { "ping-hu-tiles": pingHuTiles({ all: [SEVERAL_WAITS, { chowWait: "two-sided" }] }) } },
    },
    concealedKongsAreShown(feederRules(false)),
    {
      id: "bonus-tiles-do-not-qualify",
      name: text("Bonus tiles do not qualify", "花和動物不計入起和", "花和动物不计入起和"),
      description: text(
        "Flowers and animals do not count toward the minimum.",
        "花牌和動物的台數不計入起和台數。",
        "花牌和动物的台数不计入起和台数。",
      ),
      patch: { patterns: { "seat-flower": never, "flower-set": never, animal: never, "all-animals": never } },
    },
    {
      id: "without-animals",
      name: text("Without animals", "不用動物牌", "不用动物牌"),
      description: text("144 tiles.", "只用 144 張牌。", "只用 144 张牌。"),
      patch: { tiles: { bonus: "flower" }, patterns: { animal: false, "all-animals": false } },
    },
    {
      id: "fei",
      name: text("Fei", "飛牌", "飞牌"),
      description: text(
        "Four jokers, which cannot be set aside.",
        "加四張飛牌，不可當花牌攤出。",
        "加四张飞牌，不可当花牌摊出。",
      ),
      patch: { tiles: { jokers: 4 } },
    },
    {
      id: "instant-limit-hands",
      name: text("Instant limit hands", "大牌即和"),
      description: text(
        "Big Three Dragons and Big Four Winds also win on an incomplete hand: self-drawn, or on a tile that completes one of their pungs.",
        "大三元和大四喜不必成牌即可和：自摸，或和的那張組成其中一組刻子。",
        "大三元和大四喜不必成牌即可和：自摸，或和的那张组成其中一组刻子。",
      ),
      patch: {
        shapes: { incomplete: { name: text("An incomplete hand", "未成牌"), kind: "any" } },
        patterns: { "big-three-dragons": winsAtOnce("dragon", 3), "big-four-winds": winsAtOnce("wind", 4) },
      },
    },
    {
      id: "thirteen-wonders-double",
      name: text("13 Wonders pays double", "十三幺加倍"),
      description: text("Every payment for 13 Wonders is doubled.", "十三幺的支付加倍。"),
      patch: { patterns: { "thirteen-orphans": { multiplies: 2 } } },
    },
    {
      id: "feeder-pays-kong",
      name: text("The feeder pays for a kong", "放槓者全付", "放杠者全付"),
      description: text(
        "Whoever feeds a kong pays every opponent's chip for it.",
        "放槓的人代各家支付。",
        "放杠的人代各家支付。",
      ),
      patch: {
        payments: {
          instant: {
            "open-kong": { name: text("Added kong", "加槓", "加杠"), each: { groups: { kind: "kong", added: true } } },
            "fed-kong": {
              name: text("Kong claimed whole", "大明槓", "大明杠"),
              amount: 1,
              paidBy: "feeder",
              each: { groups: { kind: "kong", claimed: true, added: false } },
            },
          },
        },
      },
    },
  ];
}

/** Singapore: 14 tiles and the four animals, a minimum of 1 tai and a cap of 5. Its id is `singapore`. */
export const singapore: Ruleset<SingaporePattern, SingaporeVariant> = /* @__PURE__ */ builtIn(() => ({
  format: 1,
  id: "singapore",
  name: text("Singapore", "新加坡"),
  description: text(
    "The practice table of the Singapore Mahjong Guide, with the usual values.",
    "依 Singapore Mahjong Guide 的練習規則，台數取通行的計法。",
    "依 Singapore Mahjong Guide 的练习规则，台数取通行的计法。",
  ),
  unit: "tai",
  handSize: 14,
  tiles: { bonus: "bonus" },
  minimum: 1,
  cap: 5,
  conditions: {
    ...sharedConditions(),
    "four-chows": { groups: { kind: "chow" }, is: 4 },
    "ping-hu-tiles": pingHuTiles(SEVERAL_WAITS),
    "ping-hu": { all: [{ tiles: "bonus", is: 0 }, "ping-hu-tiles"] },
  },
  shapes: fourteenTileShapes(),
  patterns: listRows(),
  payments: {
    rate: { start: 1, doublesAfter: 1 },
    shares: { discarder: 2, others: 1, selfDraw: 2 },
    liability: feederRules(true),
    instant: {
      "open-kong": {
        name: text("Claimed or added kong", "明槓", "明杠"),
        amount: 1,
        basis: "stated",
        each: { groups: { kind: "kong", claimed: true } },
      },
      "concealed-kong": {
        name: text("Concealed kong", "暗槓", "暗杠"),
        amount: 2,
        basis: "stated",
        each: { groups: { kind: "kong", claimed: false } },
      },
      ...bonusPairs(),
      "all-animals": {
        name: text("All four animals", "全動物", "全动物"),
        amount: 2,
        basis: "picked",
        each: { contains: "1234a" },
      },
      "flower-set": { name: text("Flower set", "一台花"), amount: 2, basis: "picked", each: "flower-set" },
    },
    falseWin: { total: "limit", as: "declared" },
    basisNote:
      "The minimum, the cap, the rate and bao are stated. The false win is common. It is picked that 0 tai pays as 1, and that the deal moves on after a drawn hand with a kong.",
  },
  play: { repeatAfterDraw: "without-kong" },
  variants: listVariants(),
}));
