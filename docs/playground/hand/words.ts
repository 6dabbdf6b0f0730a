import { phrases } from "../words/phrases.js";

export const say = phrases({
  // The rack.
  yourHand: ["Your hand", "你的手牌", "你的手牌", "あなたの手牌"],
  rack: ["Rack", "牌架", "牌架", "入力した牌"],
  emptyRack: [
    "Tap tiles below to fill your rack.",
    "點下面的牌來輸入手牌。",
    "点下面的牌来输入手牌。",
    "下の牌をタップして入力します。",
  ],
  wonOn: ["won on", "和牌", "和牌", "和了牌"],
  concealed: ["concealed", "暗槓", "暗杠", "暗槓"],
  claimed: ["claimed", "副露", "副露", "鳴き"],
  from: ["from {seat}", "{seat}家打", "{seat}家打", "{seat}家から"],
  added: ["added, {source}", "加槓，{source}", "加杠，{source}", "加槓、{source}"],
  count: ["{have} of {need}", "{have} / {need}", "{have} / {need}", "{have} / {need}"],
  examples: ["Examples", "範例", "示例", "例"],
  clear: ["Clear", "清除", "清除", "クリア"],
  details: ["Details", "詳情", "详情", "詳細"],
  readAs: ["Read as {dialect}", "按 {dialect} 讀取", "按 {dialect} 读取", "{dialect} として読む"],
  bonusSample: ["plum, spring", "梅 春", "梅 春", "梅 春"],

  // The palette.
  tapAdds: ["A tap adds", "點一下加入", "点一下加入", "タップで加えるもの"],
  tile: ["Tile", "單張", "单张", "一枚"],
  chow: ["Claimed chow", "吃", "吃", "チー"],
  pung: ["Claimed pung", "碰", "碰", "ポン"],
  kong: ["Claimed kong", "明槓", "明杠", "明槓"],
  quint: ["Claimed quint", "亮五張", "亮五张", "五枚さらし"],
  sextet: ["Claimed sextet", "亮六張", "亮六张", "六枚さらし"],
  concealedKong: ["Concealed kong", "暗槓", "暗杠", "暗槓"],
  tilesShown: ["Tiles shown", "顯示的牌", "显示的牌", "表示する牌"],
  honours: ["Honours", "字牌", "字牌", "字牌"],
  flowers: ["Flowers", "花牌", "花牌", "花牌"],
  spares: ["Set aside", "拔出", "拔出", "抜き"],
  setAside: ["set aside", "拔出", "拔出", "抜き"],
  hintTile: [
    "Enter concealed sets tile by tile.",
    "沒有吃碰的牌請逐張輸入。",
    "没有吃碰的牌请逐张输入。",
    "鳴いていない面子は一枚ずつ入力します。",
  ],
  hintFull: [
    "Tap a tile or meld in the rack to change it.",
    "點牌架上的牌或副露即可修改。",
    "点牌架上的牌或副露即可修改。",
    "入力した牌をタップすると変更できます。",
  ],
  hintChow: [
    "Tap the lowest tile of the chow.",
    "請點順子中最小的一張。",
    "请点顺子中最小的一张。",
    "順子の一番小さい牌をタップします。",
  ],
  hintMeld: [
    "Tap the tile that was claimed.",
    "請點碰或槓的那張牌。",
    "请点碰或杠的那张牌。",
    "鳴いた牌をタップします。",
  ],
  hintConcealed: ["Tap the tile of the kong.", "請點暗槓的牌。", "请点暗杠的牌。", "暗槓の牌をタップします。"],

  // A selected tile or meld.
  wonOnThis: ["Won on this", "和這張", "和这张", "この牌で和了"],
  remove: ["Remove", "移除", "移除", "削除"],
  done: ["Done", "完成", "完成", "完了"],
  unknown: ["Unknown", "不詳", "不详", "不明"],
  noFeeder: [
    "A concealed kong has no feeder.",
    "暗槓不是別人打的。",
    "暗杠不是别人打的。",
    "暗槓に鳴かせた人はいません。",
  ],
  jokerFor: ["Joker for {number}", "百搭代 {number}", "百搭代 {number}", "{number} をジョーカーに"],
  addJoker: ["Add joker", "換入百搭", "换入百搭", "ジョーカーに"],
  takeJoker: ["Take joker", "換出百搭", "换出百搭", "ジョーカーを外す"],
  addToKong: ["Add to kong", "加槓", "加杠", "加槓"],
  redFive: ["Red five", "紅五", "红五", "赤五"],

  // How it was won.
  howWon: ["How it was won", "和牌情況", "和牌情况", "和了の状況"],
  seat: ["Winner's seat", "和牌者的座位", "和牌者的座位", "和了者の自風"],
  byFeeders: ["As the melds' feeders say", "按副露是誰打的決定", "按副露是谁打的决定", "鳴かせた人から判断"],
  anySuit: ["Any it lacks", "不指定", "不指定", "指定なし"],
  atTheWin: ["What was so at the win", "和牌時的情況", "和牌时的情况", "和了時の条件"],
});
