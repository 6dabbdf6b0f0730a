// The words that several pages use, so that each is translated one way.

import { phrases } from "./phrases.js";

export const common = phrases({
  wall: ["Wall", "自摸", "自摸", "ツモ"],
  nobody: ["Nobody", "沒有人", "没有人", "なし"],
  cameFrom: ["Winning tile came from", "和的牌來自", "和的牌来自", "和了牌の出どころ"],
  fedBy: ["Fed by", "誰打的", "谁打的", "誰から"],
  beside: ["Beside the hand", "放在一旁", "放在一旁", "抜いた牌"],
  belowMinimum: ["Below the minimum", "未達起和", "未达起和", "最低点に不足"],
  fu: ["{fu} fu", "{fu} 符", "{fu} 符", "{fu} 符"],
  find: ["Find a pattern", "搜尋牌型", "搜索牌型", "役を検索"],
  editHand: ["Edit the hand", "修改手牌", "修改手牌", "手牌を編集"],
  add: ["Add", "加入", "加入", "追加"],
  addTo: ["Add to {field}", "加入{field}", "加入{field}", "{field}に追加"],
});
