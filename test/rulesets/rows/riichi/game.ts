const RANKED = "game abcd: c pays a 3000; d pays b 1000";
/** The leader, b, has the goal. c's deposit is still on the table, and c was paid 1,000 by each for being ready. */
const DEPOSIT_LEFT = "game abcd: a pays b 7000; draw ×7; c declares; draw";

/** Tenhou and Mahjong Soul. In the eighth hand d deals. */
const online = (book) => `
## game, mahjong-soul | ${book}
game abcd: b pays a 5000; draw ×7 => finished=false
game abcd: b pays a 5000; draw ×8 => ending=last-round
game abcd: b pays a 4999; draw ×8 => finished=false round=west
game abcd: draw ×8; c wins 5 from b => ending=goal
game abcd: draw ×11 => finished=false
game abcd: draw ×12 => ending=last-round
game abcd: a pays d 2000; draw ×7; draw ready=[d] => ending=dealer-stops
game abcd: a pays d 1900; draw ×7; draw ready=[d] => finished=false
game abcd: a pays b 25000; draw => finished=false
game abcd: a pays b 25001; draw => ending=below-zero
game abcd: a pays b 24100; a declares => impossible-context
game abcd => standings.1.place=2
${DEPOSIT_LEFT} => table=0 balances.b=32000`;

const tournament = (book, { ranked, falseWin, left }) => `
## ${book} | +${book}
${RANKED} => standings=${ranked}
game abcd: a pays table 1; b pays table 1; c pays table 1; d pays table 1; draw ×8 => ending=last-round
game abcd: draw ×7 => finished=false
game abcd: a pays d 6000; draw ×7; draw ready=[d] => finished=false
game abcd: a pays b 31000; draw => finished=false
game abcd: b errs => standings.1.place=1 standings.0.score=0 standings.1.score=${falseWin}
${DEPOSIT_LEFT} => ${left}`;

const FROM_30000 = "[[a,1,33000,18000],[b,2,31000,6000],[d,3,29000,-6000],[c,4,27000,-18000]]";
/** With no return points of its own, a book follows a table's opening points. */
const ownPoints = (book) =>
  `game abcd: b pays a 1000 | +${book} house={game:{points:20000}} => standings.0.score=16000`;
const EUROPEAN = { ranked: FROM_30000, falseWin: -20000, left: "table=0 balances.b=37000" };

export const game = `
## game, rounded-result
${RANKED} => standings=[[a,1,28000,38000],[b,2,26000,6000],[d,3,24000,-16000],[c,4,22000,-28000]]
game abcd: b errs => standings=[[a,1,29000,39000],[c,2,27000,7000],[d,3,27000,-13000],[b,4,17000,-33000]]
game abcd: c pays a 3500; d pays b 1400 => standings=[[a,1,28500,38500],[b,2,26400,6400],[d,3,23600,-16400],[c,4,21500,-28500]]
game abcd: c pays a 3500; d pays b 1400 | +rounded-result => standings=[[a,1,28500,38000],[b,2,26400,6000],[d,3,23600,-16000],[c,4,21500,-28000]]
${online("")}

## mahjong-soul | +mahjong-soul
${RANKED} => standings=[[a,1,28000,18000],[b,2,26000,6000],[d,3,24000,-6000],[c,4,22000,-18000]]
${online("+mahjong-soul")}
${tournament("m-league", {
  ranked: "[[a,1,28000,48000],[b,2,26000,6000],[d,3,24000,-16000],[c,4,22000,-38000]]",
  falseWin: -20000,
  left: "table=0 balances.b=32000",
})}
${tournament("wrc-2025", { ranked: FROM_30000, falseWin: -30000, left: "table=1000 balances.b=36000" })}
${tournament("ema-2016", EUROPEAN)}
${tournament("ema-2025", EUROPEAN)}

## returnPoints
${["wrc-2025", "ema-2016", "ema-2025"].map(ownPoints).join("\n")}
`;
