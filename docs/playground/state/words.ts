import { phrases } from "../words/phrases.js";

export const say = phrases({
  ownCard: ["American, your own card", "美式（自己的牌卡）", "美式（自己的牌卡）", "アメリカ式（自分のカード）"],
  unreadable: [
    "Cannot read from character {place} on.",
    "第 {place} 個字起無法讀取。",
    "第 {place} 个字起无法读取。",
    "{place} 文字目から読み取れません。",
  ],
  howToWrite: [
    "Write tiles as in 123m 456p 11z [777z].",
    "請寫成「123m 456p 11z [777z]」或「一二三萬 碰中」。",
    "请写成“123m 456p 11z [777z]”或“一二三万 碰中”。",
    "「123m 456p 11z [777z]」や「一二三萬 東東」のように入力してください。",
  ],
  tooLarge: ["This number is too large.", "這個數字太大。", "这个数字太大。", "この数は大きすぎます。"],
  notWhole: ["Type a whole number.", "請輸入整數。", "请输入整数。", "整数を入力してください。"],
  tiles: ["Type or paste the hand", "輸入或貼上手牌", "输入或粘贴手牌", "手牌を入力または貼り付け"],
  extraSet: ["Extra set for 17-tile games", "十七張玩法多加的一組", "十七张玩法多加的一组", "17枚制で加える面子"],
  dealt: ["Bonus tiles that were dealt", "起手就有的花牌", "起手就有的花牌", "配牌にあった花牌"],
});
