// The naive scorer's own copy of the table: each fan, its points, and the fan that it wholly replaces.

const TABLE = `
big-four-winds 88 all-pungs round-wind seat-wind terminal-pung
big-three-dragons 88 dragon-pung
all-green 88 half-flush
nine-gates 88 full-flush concealed no-honours
four-kongs 88 all-pungs single-wait
seven-shifted-pairs 88 seven-pairs full-flush concealed no-honours
thirteen-orphans 88 all-types concealed
all-terminals 64 all-pungs outside-hand double-pung terminal-pung no-honours
small-four-winds 64 big-three-winds terminal-pung
small-three-dragons 64 two-dragon-pungs dragon-pung
all-honours 64 all-pungs outside-hand terminal-pung
four-concealed-pungs 64 all-pungs concealed
pure-terminal-chows 64 full-flush all-chows no-honours
quadruple-chow 48 tile-hog
four-pure-shifted-pungs 48 all-pungs
four-pure-shifted-chows 32
three-kongs 32
mixed-terminals 32 all-pungs outside-hand terminal-pung
seven-pairs 24 concealed
greater-honours-and-knitted 24 lesser-honours-and-knitted all-types concealed
all-even-pungs 24 all-pungs all-simples no-honours
full-flush 24 no-honours
pure-triple-chow 24
pure-shifted-pungs 24
upper-tiles 24 upper-four no-honours
middle-tiles 24 all-simples no-honours
lower-tiles 24 lower-four no-honours
pure-straight 16
three-suited-terminal-chows 16 all-chows no-honours
pure-shifted-chows 16
all-fives 16 all-simples no-honours
triple-pung 16
three-concealed-pungs 16
lesser-honours-and-knitted 12 all-types concealed
knitted-straight 12
upper-four 12 no-honours
lower-four 12 no-honours
big-three-winds 12
mixed-straight 8
reversible-tiles 8 one-voided-suit
mixed-triple-chow 8
mixed-shifted-pungs 8
chicken-hand 8
last-tile-draw 8 self-draw
last-tile-claim 8
replacement-win 8 self-draw
robbing-kong 8 last-copy
all-pungs 6
half-flush 6
mixed-shifted-chows 6
all-types 6
melded-hand 6 single-wait
two-concealed-kongs 6 two-concealed-pungs
two-dragon-pungs 6 dragon-pung
concealed-and-melded-kongs 5
outside-hand 4
fully-concealed 4 self-draw
two-melded-kongs 4
last-copy 4
dragon-pung 2
round-wind 2
seat-wind 2
concealed 2
all-chows 2 no-honours
tile-hog 2
double-pung 2
two-concealed-pungs 2
concealed-kong 2
all-simples 2 no-honours
pure-double-chow 1
mixed-double-chow 1
short-straight 1
two-terminal-chows 1
terminal-pung 1
melded-kong 1
one-voided-suit 1
no-honours 1
edge-wait 1
closed-wait 1
single-wait 1
self-draw 1
flower 1`;

export const FAN_IDS = TABLE.trim()
  .split("\n")
  .map((line) => line.split(" ")[0]);

/** The fan that are on. A house rule for a fan is its points, or false. */
export function tableOf({ variants = [], patterns = {} }) {
  const table = {};
  for (const line of TABLE.trim().split("\n")) {
    const [id, points, ...replaces] = line.split(" ");
    table[id] = { points: Number(points), replaces };
  }
  const spare = (id, spared) => {
    table[id].replaces = table[id].replaces.filter((other) => other !== spared);
  };
  if (variants.includes("higher-kongs")) {
    table["two-concealed-kongs"].points = 8;
    table["concealed-and-melded-kongs"].points = 6;
  }
  if (variants.includes("all-green-half-flush")) spare("all-green", "half-flush");
  if (variants.includes("all-terminals-double-pung")) spare("all-terminals", "double-pung");
  if (variants.includes("nine-gates-no-terminal-pung")) table["nine-gates"].replaces.push("terminal-pung");
  for (const [id, change] of Object.entries(patterns)) {
    if (change === false) delete table[id];
    else table[id].points = change;
  }
  return table;
}
