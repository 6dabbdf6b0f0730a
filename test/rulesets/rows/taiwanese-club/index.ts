import type { Table } from "../../table.js";
import { CHOWS, HONOURS, PUNGS, WHOLE_HANDS } from "./sets.js";
import { SHAPES } from "./shapes.js";
import { WINS } from "./wins.js";

export default {
  cases: [HONOURS, CHOWS, PUNGS, WHOLE_HANDS, SHAPES, WINS].join(""),
  harmless: {
    "No special shape has two sets, or a meld.": [
      "patterns/{small,big}-{three-winds,four-winds,three-dragons}/appliesTo dropped",
      "patterns/*-{straight,step-up}/appliesTo dropped",
      "patterns/*-{consecutive,suit,concealed}-pungs/appliesTo dropped",
      "patterns/*-{identical,suit}-chows/appliesTo dropped",
      "patterns/*terminal-{pungs,chows}/appliesTo dropped",
      "patterns/{neighbours-hand,all-chows,plain-all-chows,four-in-three,four-in-four}/appliesTo dropped",
      "patterns/{fully-exposed*,open-kong,concealed-kong,double-kong}/appliesTo dropped",
    ],
    "Both orphan shapes have honours and all three suits.": [
      "patterns/{all-simples,half-flush,full-flush,two-suits,*all-honours,no-honours,no-flowers-or-honours}/appliesTo dropped",
      "patterns/{jade,ruby,diamond,sapphire}/appliesTo dropped",
    ],
    "Flowers are the only bonus tiles here.": [
      "patterns/*tiles{,/flower} becomes bonus",
      "patterns/no-flowers/when/tiles becomes flower",
    ],
    "A standard hand with no chow has five pungs.": ["patterns/all-pungs/when/all/{1,1/groups/kind} dropped"],
    "Only chows can be four groups that start at one tile.": ["patterns/four-identical-chows/when/linked/kind dropped"],
    "Five chows of one suit hold no mixed step-up.": ["patterns/pure-all-step-up/replaces/mixed-step-up dropped"],
    "On the first turn the dealer can win only from the wall.": ["patterns/heavenly/when/all/self-drawn dropped"],
    "A flower win is never on a discard here.": ["patterns/dealer-discard/{appliesTo,appliesTo/flower-win} dropped"],
    "It says what holds unless given.": [
      "patterns/within-four/when/is/min dropped",
      "patterns/dealer-streak/when/all/1/is dropped",
    ],
    "A meld that was not claimed is a kong.": ["payments/instant/concealed-kong/each/groups/kind *"],
  },
} satisfies Table;
