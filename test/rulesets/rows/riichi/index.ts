import type { Table } from "../../table.js";
import { fu } from "./fu.js";
import { money } from "./money.js";
import { play } from "./play.js";
import { presets } from "./presets.js";
import { yaku } from "./yaku.js";
import { yakuman } from "./yakuman.js";

export default {
  cases: [yaku, yakuman, fu, money, play, presets].join("\n"),
  harmless: {},
} satisfies Table;
