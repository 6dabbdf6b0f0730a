import { phrases } from "../words/phrases.js";

export const say = phrases({
  table: ["Table", "玩法", "玩法", "ルール"],
  language: ["Language", "語言", "语言", "言語"],
  pages: ["Pages", "頁面", "页面", "ページ"],
  hand: ["Hand", "手牌", "手牌", "手牌"],
  compare: ["Compare", "比較", "比较", "比較"],
  rules: ["House rules", "自訂規則", "自定规则", "ルール設定"],
  cardAndRules: ["Card & rules", "牌卡與規則", "牌卡与规则", "カード・設定"],
  sheet: ["Score sheet", "計分表", "计分表", "得点表"],
  borrowed: [
    "These house rules came with the link. Yours are untouched.",
    "這是連結附帶的規則，你自己的規則沒有改動。",
    "这是链接附带的规则，你自己的规则没有改动。",
    "リンクのルールで表示しています。自分のルールは変わりません。",
  ],
  useMine: ["Use mine", "改用我的", "改用我的", "自分のルールにする"],
  keep: ["Save as mine", "存為我的規則", "存为我的规则", "自分のルールとして保存"],
  cut: [
    "This link was cut short or changed, so it may lack part of the hand or the rules. Ask for it again.",
    "這個連結不完整或被改過，可能缺少部分手牌或規則。請對方再傳一次。",
    "这个链接不完整或被改过，可能缺少部分手牌或规则。请对方再发一次。",
    "このリンクは途中で切れているか変更されており、手牌やルールが欠けている可能性があります。送り直してもらってください。",
  ],
  card: [
    "This hand was scored on another card than yours. A link never carries a card, so yours may pay differently.",
    "這手牌是按另一張牌卡計分的。連結不帶牌卡，按你的牌卡結果可能不同。",
    "这手牌是按另一张牌卡计分的。链接不带牌卡，按你的牌卡结果可能不同。",
    "この手は別のカードで計算されたものです。リンクにカードは含まれないため、自分のカードでは結果が異なることがあります。",
  ],
  goOn: ["Score it anyway", "仍然計分", "仍然计分", "このまま計算する"],
  refused: [
    "This browser is not storing your card or house rules, so a reload would lose them. Keep a copy.",
    "瀏覽器沒有儲存你的牌卡或規則，重新載入就會遺失。請自行留底。",
    "浏览器没有保存你的牌卡或规则，刷新就会丢失。请自行备份。",
    "このブラウザはカードやルールを保存していません。再読み込みで消えるため、控えを取ってください。",
  ],
  broken: ["The page could not show this", "無法顯示這個頁面", "无法显示这个页面", "このページを表示できません"],
  startAgain: ["Start again with an empty hand", "從空手牌重新開始", "从空手牌重新开始", "空の手牌からやり直す"],
});
