import type { Table } from "../../table.js";
import { CHOWS, HONOURS, PUNGS, WHOLE_HANDS } from "./sets.js";
import { SHAPES } from "./shapes.js";
import { WINS } from "./wins.js";

export default {
  cases: [HONOURS, CHOWS, PUNGS, WHOLE_HANDS, SHAPES, WINS].join(""),
  harmless: {},
} satisfies Table;
