// The sheet's words. Those of its forms are in form/words.ts.

import type { FalseWinCause } from "mahjong-scoring";
import { rulesOf, type Table } from "../state/table.js";
import { phrases } from "../words/phrases.js";
import { common } from "../words/words.js";
import { areSameRules } from "./model/same-rules.js";
import { NOBODY, TABLE, WALL } from "./model/sheet.js";

export const say = phrases({
  table: ["The table", "桌面", "桌面", "場"],
  withHouseRules: [
    "{name}, with house rules",
    "{name}（自訂規則）",
    "{name}（自定规则）",
    "{name}（ハウスルールあり）",
  ],
  stake: ["Stake ×{stake}", "注碼 ×{stake}", "注码 ×{stake}", "レート ×{stake}"],
  notAWinningHand: ["Not a winning hand", "不成和牌", "不成和牌", "和了形ではない"],
  whatHappened: ["What happened?", "這次記甚麼？", "这次记什么？", "何を記録しますか？"],

  keepScore: ["Keep the evening's score", "記下今晚的分數", "记下今晚的分数", "今日の点数を記録する"],
  aboutSheet: [
    "The sheet moves the deal, keeps each balance, and says who owes whom.",
    "計分表會自動輪莊、記下各人輸贏，並算出誰欠誰。",
    "计分表会自动轮庄、记下各人输赢，并算出谁欠谁。",
    "親の移動と各自の収支を記録し、誰が誰に払うかを示します。",
  ],
  dealsFirst: ["{wind}, who deals first", "{wind}（起莊）", "{wind}（起庄）", "{wind}（起家）"],
  usualName: ["Player {number}", "玩家 {number}", "玩家 {number}", "プレイヤー{number}"],
  startsWith: ["Each starts with", "每人起始分數", "每人起始分数", "配給原点"],
  lastRound: ["Last round", "最後一圈", "最后一圈", "最後の場"],
  byTheRules: ["As the rules say: {round}", "依規則：{round}", "依规则：{round}", "ルールどおり：{round}"],
  noEnd: ["No end", "不限", "不限", "制限なし"],
  start: ["Start the sheet", "開始計分", "开始计分", "記録を始める"],
  mendRulesFirst: [
    "The house rules or the card have a fault. Mend it first.",
    "自訂規則或牌卡有誤，請先修正。",
    "自定规则或牌卡有误，请先修正。",
    "ハウスルールかカードに誤りがあります。先に直してください。",
  ],
  mendNames: [
    "Mend names, points or the last round",
    "修改名字、起始分數或圈數",
    "修改名字、起始分数或圈数",
    "名前・配給原点・最後の場を直す",
  ],
  nameOf: ["Name of {who}", "{who}的名字", "{who}的名字", "{who}の名前"],
  saveNames: ["Save them", "儲存", "保存", "保存する"],

  balances: ["Balances", "輸贏", "输赢", "収支"],
  round: ["{wind} round", "{wind}圈", "{wind}圈", "{wind}場"],
  roundAndHand: ["{wind} round, hand {number}", "{wind}圈第 {number} 局", "{wind}圈第 {number} 局", "{wind}{number}局"],
  dealer: ["{who} deals", "{who}做莊", "{who}坐庄", "親は{who}"],
  streak: ["{count} {count|repeat|repeats}", "連莊 {count} 次", "连庄 {count} 次", "連荘{count}回"],
  counterCount: ["{count} {count|counter|counters}", "{count} 本場", "{count} 本场", "{count}本場"],
  gameOver: ["The game is over", "牌局已結束", "牌局已结束", "対局終了"],
  hasLeft: ["Has left", "已離桌", "已离桌", "退席"],
  isOut: ["Out", "已離場", "已离场", "抜け"],
  onTable: ["{amount} lies on the table.", "桌面上有 {amount}。", "桌面上有 {amount}。", "場に {amount} あります。"],
  someUnfit: [
    "{count|Entry|Entries} {numbers} no longer {count|fits|fit}, and {count|is|are} not counted.",
    "有 {count} 筆已不成立，沒有計入：第 {numbers} 筆。",
    "有 {count} 笔已不成立，没有计入：第 {numbers} 笔。",
    "{count} 件の記録（{numbers}）は成り立たなくなったため、計算に入っていません。",
  ],
  whoOwes: ["Who owes whom", "誰欠誰", "谁欠谁", "精算"],
  allEven: ["Nobody owes anything.", "互不相欠。", "互不相欠。", "貸し借りはありません。"],
  owes: ["{from} owes {to}", "{from}欠{to}", "{from}欠{to}", "{from}から{to}へ"],
  markPaid: ["Mark as paid", "標為已付", "标为已付", "支払い済みにする"],

  standings: ["Standings", "名次", "名次", "順位"],
  earlierGames: ["Earlier games", "之前的牌局", "之前的牌局", "これまでの対局"],
  gameNumber: ["Game {number}", "第 {number} 場", "第 {number} 场", "{number}回戦"],
  place: ["Place", "名次", "名次", "順位"],
  player: ["Player", "玩家", "玩家", "名前"],
  points: ["Points", "分數", "分数", "点数"],
  result: ["Result", "成績", "成绩", "成績"],
  tablePoints: ["Table points", "標準分", "标准分", "順位点"],
  leftovers: [
    "The leader takes the deposits that were left",
    "剩下的供託歸第一名",
    "剩下的供托归第一名",
    "残った供託はトップが獲得",
  ],

  soFar: ["So far", "紀錄", "记录", "これまでの記録"],
  nothingYet: ["Nothing is written down yet.", "還沒有紀錄。", "还没有记录。", "まだ記録がありません。"],
  edit: ["Edit", "修改", "修改", "編集"],
  editEntry: ["Edit entry {number}", "修改第 {number} 筆", "修改第 {number} 笔", "記録 {number} を編集"],
  earlier: ["Move earlier", "往前移", "往前移", "前へ移す"],
  later: ["Move later", "往後移", "往后移", "後へ移す"],
  insert: ["Add one before", "在前面補一筆", "在前面补一笔", "前に追加"],
  inserting: [
    "A forgotten entry, to go before entry {number}.",
    "補記一筆，放在第 {number} 筆之前。",
    "补记一笔，放在第 {number} 笔之前。",
    "記録 {number} の前に追加します。",
  ],
  remove: ["Remove", "刪除", "删除", "削除"],
  rowIsGone: [
    "The entry that you were editing is gone. This will be written at the end.",
    "正在修改的那一筆已不存在，這筆會記在最後。",
    "正在修改的那一笔已不存在，这笔会记在最后。",
    "編集中の記録はなくなりました。この内容は最後に追加されます。",
  ],
  notCounted: ["Not counted. {cause}", "沒有計入。{cause}", "没有计入。{cause}", "計算に入っていません。{cause}"],

  aHand: ["a hand", "一手牌", "一手牌", "手役"],
  winsFrom: [
    "{who} wins {worth} from {from}",
    "{who}和 {worth}，{from}出銃",
    "{who}和 {worth}，{from}点炮",
    "{who}が{from}からロン、{worth}",
  ],
  selfDraws: ["{who} wins {worth}, self-drawn", "{who}自摸 {worth}", "{who}自摸 {worth}", "{who}がツモ、{worth}"],
  capped: ["Capped at {worth}", "以 {worth}封頂", "以 {worth}封顶", "上限の{worth}"],
  jokerless: ["Jokerless", "沒有百搭", "没有百搭", "ジョーカーなし"],
  multiplied: ["Payments ×{by}", "支付 ×{by}", "支付 ×{by}", "支払い ×{by}"],
  dealerExtra: ["The dealer's extra of {worth}", "莊家另加 {worth}", "庄家另加 {worth}", "親の加算 {worth}"],
  liable: ["{who} is liable", "{who}包牌", "{who}包牌", "{who}の責任払い"],
  liableFor: ["{who} is liable for {worth}", "{who}包 {worth}", "{who}包 {worth}", "{who}が{worth}分の責任払い"],
  counters: ["{amount} for counters", "本場 {amount}", "本场 {amount}", "積み棒 {amount}"],
  takes: ["{amount} from the table", "收取桌面的 {amount}", "收取桌面的 {amount}", "供託 {amount} を獲得"],
  putOnTable: ["{amount} goes on the table", "{amount} 放到桌面", "{amount} 放到桌面", "{amount} を供託"],
  satEast: ["{who} sat east", "{who}坐東位", "{who}坐东位", "{who}が東家"],
  asAgreed: ["Paid as agreed", "照約定支付", "照约定支付", "合意どおりの支払い"],
  nobodyWins: ["Nobody wins", "流局", "流局", "流局"],
  aborted: ["The hand is aborted", "中途流局", "中途流局", "途中流局"],
  wereReady: ["Ready: {who}", "聽牌：{who}", "听牌：{who}", "テンパイ：{who}"],
  noneReady: ["Nobody was ready", "沒有人聽牌", "没有人听牌", "全員ノーテン"],
  waitsFor: [
    "{who} is ready for {worth}",
    "{who}聽牌，最大 {worth}",
    "{who}听牌，最大 {worth}",
    "{who}はテンパイ、最高{worth}",
  ],
  isNotReady: ["{who} is not ready", "{who}未聽牌", "{who}未听牌", "{who}はノーテン"],
  kongMade: ["A kong was made", "有人開槓", "有人开杠", "槓あり"],
  returnsKongs: ["Kong money is returned by {who}", "{who}退回槓錢", "{who}退回杠钱", "{who}は槓の点を返却"],
  falseWin: ["{who} declares a false win", "{who}詐和", "{who}诈和", "{who}のチョンボ"],
  onTileOf: ["On a tile from {who}", "{who}打出的牌", "{who}打出的牌", "{who}の捨て牌で"],
  isPaidFor: ["{who} is paid for {what}", "{who}收取：{what}", "{who}收取：{what}", "{who}が受け取り：{what}"],
  fedBy: ["Fed by {who}", "{who}供牌", "{who}供牌", "{who}が鳴かせた"],
  dealt: ["As dealt", "起手就有", "起手就有", "配牌時"],
  declares: ["{who} declares ready", "{who}宣告聽牌", "{who}宣告听牌", "{who}のリーチ"],
  transfer: [
    "{from} owes {to} {amount} more",
    "{from}多欠{to} {amount}",
    "{from}多欠{to} {amount}",
    "{from}から{to}への支払いを {amount} 追加",
  ],
  paid: [
    "{from} has paid {to} {amount}",
    "{from}已付給{to} {amount}",
    "{from}已付给{to} {amount}",
    "{from}が{to}に {amount} を支払い済み",
  ],
  newGame: ["A new game starts", "新的一場開始", "新的一场开始", "新しい対局を開始"],

  rulesDiffer: [
    "This sheet keeps its own rules, and those on the rules page differ.",
    "這張計分表沿用自己的規則，與規則頁的不同。",
    "这张计分表沿用自己的规则，与规则页的不同。",
    "この得点表は独自のルールのままで、ルールのページの設定とは異なります。",
  ],
  otherTable: [
    "This sheet keeps its own rules, though the page is set to {theirs}.",
    "頁面選的是{theirs}，但這張計分表沿用自己的規則。",
    "页面选的是{theirs}，但这张计分表沿用自己的规则。",
    "ページの設定は{theirs}ですが、この得点表は独自のルールのままです。",
  ],
  rescore: ["Rescore…", "重新計分…", "重新计分…", "再計算…"],
  now: ["Now", "現在", "现在", "現在"],
  rescored: ["Rescored", "重算後", "重算后", "再計算後"],
  rescoreNow: ["Rescore by these rules", "按這些規則重算", "按这些规则重算", "このルールで再計算"],
  keepRules: ["Keep the sheet's rules", "保留原有規則", "保留原有规则", "今のルールのままにする"],
  wouldUnfit: [
    "{count} {count|entry|entries} would no longer fit, and would not be counted.",
    "有 {count} 筆將不再成立，不會計入。",
    "有 {count} 笔将不再成立，不会计入。",
    "{count}件の記録が成り立たなくなり、計算から外れます。",
  ],
  newSheet: ["Start another sheet", "另開一張計分表", "另开一张计分表", "別の得点表を始める"],

  otherRules: [
    "The Hand page scored this by other rules ({theirs}) than this sheet's ({ours}).",
    "手牌頁用的規則（{theirs}）與這張計分表的（{ours}）不同。",
    "手牌页用的规则（{theirs}）与这张计分表的（{ours}）不同。",
    "手牌ページのルール（{theirs}）は、この得点表のルール（{ours}）と異なります。",
  ],
  formIsFull: [
    "The form already has a win that is not written down.",
    "表單裏還有一手未記下的和牌。",
    "表单里还有一手未记下的和牌。",
    "フォームに未記録の和了があります。",
  ],
  useOurRules: [
    "Score it by this sheet's rules",
    "按這張表的規則計分",
    "按这张表的规则计分",
    "この得点表のルールで計算",
  ],
  replaceWin: ["Replace the form's win", "取代表單裏的和牌", "替换表单里的和牌", "フォームの和了と置き換える"],
  asAnotherWinner: ["Add it as another winner", "加為另一位和牌者", "加为另一位和牌者", "もう一人の和了者として追加"],
  otherParties: [
    "On the Hand page, {story}. The form has other players. Who won, and from whom?",
    "手牌頁上是：{story}。表單裏填的不同。以哪一邊為準？",
    "手牌页上是：{story}。表单里填的不同。以哪一边为准？",
    "手牌ページでは「{story}」ですが、フォームと異なります。どちらにしますか？",
  ],
  asOnForm: ["As the form says", "以表單為準", "以表单为准", "フォームのとおり"],
  asOnHandPage: ["As the Hand page says", "以手牌頁為準", "以手牌页为准", "手牌ページのとおり"],
  leaveOut: ["Leave it out", "不記這手牌", "不记这手牌", "記録しない"],
  winWaits: [
    "Your hand will be in the form once a sheet is open.",
    "開啟計分表後，這手牌會填入表單。",
    "打开计分表后，这手牌会填入表单。",
    "得点表を開くと、この手牌がフォームに入ります。",
  ],

  thisSheet: ["This sheet", "這張計分表", "这张计分表", "この得点表"],
  saveFile: ["Save as a file", "存成檔案", "存为文件", "ファイルに保存"],
  putAway: ["Put it away", "收起", "收起", "しまう"],
  otherSheets: ["Other sheets", "其他計分表", "其他计分表", "ほかの得点表"],
  openFile: ["Open a saved sheet", "開啟計分表檔案", "打开计分表文件", "保存した得点表を開く"],
  entryCount: ["{count} {count|entry|entries}", "{count} 筆", "{count} 笔", "{count}件"],
  open: ["Open", "開啟", "打开", "開く"],
  erase: ["Erase", "清除", "清除", "消去"],
  restore: ["Bring back the last erased", "找回剛清除的", "找回刚清除的", "消去した得点表を戻す"],
  notStored: [
    "This browser is not storing the sheet, so a reload would lose it.",
    "瀏覽器無法儲存計分表，重新載入後便會遺失。",
    "浏览器无法保存计分表，刷新后便会丢失。",
    "このブラウザーは得点表を保存できません。再読み込みすると失われます。",
  ],
  cannotOpen: [
    "A stored sheet cannot be opened. {cause}",
    "有一張已儲存的計分表無法開啟。{cause}",
    "有一张已保存的计分表无法打开。{cause}",
    "保存された得点表を開けません。{cause}",
  ],
  noSheet: [
    "This is not a score sheet that this page saved.",
    "這不是本頁儲存的計分表。",
    "这不是本页保存的计分表。",
    "このページで保存した得点表ではありません。",
  ],
  faultyRules: [
    "The sheet's rules have a fault. {cause}",
    "計分表的規則有誤。{cause}",
    "计分表的规则有误。{cause}",
    "得点表のルールに誤りがあります。{cause}",
  ],
  faultyGame: [
    "The sheet has a fault. {cause}",
    "計分表有誤。{cause}",
    "计分表有误。{cause}",
    "得点表に誤りがあります。{cause}",
  ],
  faultyEntry: [
    "Entry {number} has a fault. {cause}",
    "第 {number} 筆有誤。{cause}",
    "第 {number} 笔有误。{cause}",
    "記録 {number} に誤りがあります。{cause}",
  ],
});

/** A player's name as it was typed, or a word that stands in place of one. */
export function partyName(name: string): string {
  if (name === TABLE) return say.table;
  return name === WALL || name === NOBODY ? common[name] : name;
}

/** The same in the middle of a sentence. */
export function payeeName(name: string): string {
  return name === TABLE ? say.table.toLowerCase() : name;
}

export function withMinus(number: string): string {
  return number.replace("-", "−");
}

export function causeName(cause: FalseWinCause): string {
  return cause === "below-minimum" ? common.belowMinimum : say.notAWinningHand;
}

export function rulesName(table: Table): string {
  const rules = rulesOf(table);
  return areSameRules(rules, { ...rules, houseRules: {} }) ? table.name : say.withHouseRules({ name: table.name });
}

/** The house rules that a table would name first. */
export function rulesSummary({ about: { variants, stake } }: Table): string[] {
  return [
    ...variants.filter(({ chosen }) => chosen).map(({ name }) => name),
    ...(stake === 1 ? [] : [say.stake({ stake })]),
  ];
}
