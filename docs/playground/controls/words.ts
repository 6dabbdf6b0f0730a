import { phrases } from "../words/phrases.js";

export const say = phrases({
  undo: ["Undo", "復原", "撤销", "元に戻す"],
  redo: ["Redo", "重做", "重做", "やり直す"],
  close: ["Close", "關閉", "关闭", "閉じる"],
  copied: ["Copied", "已複製", "已复制", "コピーしました"],
  copyThis: ["Copy this:", "請複製：", "请复制：", "コピーしてください："],
});
