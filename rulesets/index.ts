/**
 * The built-in rulesets, as deeply frozen data. A bundler keeps only those that are imported. Each also has its own
 * entry, such as `mahjong-scoring/rulesets/hkos`, which gives the same object and builds no other.
 *
 * @module mahjong-scoring/rulesets
 */

import type { Ruleset } from "../src/types/ruleset.js";
import { american } from "./american.js";
import { chineseOfficial } from "./chinese-official/index.js";
import { hkos } from "./hkos.js";
import { hongKongCasual } from "./hong-kong-casual.js";
import { malaysian } from "./malaysian.js";
import { riichi } from "./riichi/index.js";
import { riichiThreePlayer } from "./riichi-three-player/index.js";
import { sichuan } from "./sichuan.js";
import { singapore } from "./singapore.js";
import { taiwaneseClassic } from "./taiwanese-classic.js";
import { taiwaneseClub } from "./taiwanese-club/index.js";
import { zungJung } from "./zung-jung/index.js";

export type { AmericanPattern } from "./american.js";
export type { ChineseOfficialPattern, ChineseOfficialVariant } from "./chinese-official/ids.js";
export type { MalaysianPattern, MalaysianVariant } from "./malaysian.js";
export type { RiichiPattern, RiichiVariant } from "./riichi/ids.js";
export type { RiichiThreePlayerPattern, RiichiThreePlayerVariant } from "./riichi-three-player/ids.js";
export type { HongKongPattern, HongKongVariant } from "./shared/hong-kong.js";
export type { SichuanPattern, SichuanVariant } from "./sichuan.js";
export type { SingaporePattern, SingaporeVariant } from "./singapore.js";
export type { TaiwaneseClassicPattern } from "./taiwanese-classic.js";
export type { TaiwaneseClubPattern } from "./taiwanese-club/scope.js";
export type { ZungJungPattern, ZungJungVariant } from "./zung-jung/ids.js";
export {
  american,
  chineseOfficial,
  hkos,
  hongKongCasual,
  malaysian,
  riichi,
  riichiThreePlayer,
  sichuan,
  singapore,
  taiwaneseClassic,
  taiwaneseClub,
  zungJung,
};

// The build makes an entry of each member, from `ID.ts` or `ID/index.ts`, which must export no other value.
/** Every built-in ruleset. This list may grow. */
export const rulesets: readonly Ruleset[] = /* @__PURE__ */ Object.freeze([
  hkos,
  hongKongCasual,
  singapore,
  taiwaneseClub,
  taiwaneseClassic,
  american,
  malaysian,
  chineseOfficial,
  riichi,
  riichiThreePlayer,
  zungJung,
  sichuan,
]);

/** The same by id. It inherits no keys, so any text can be looked up in it. */
export const rulesetsById: Readonly<Record<string, Ruleset | undefined>> = /* @__PURE__ */ byId(rulesets);

function byId(list: readonly Ruleset[]): Record<string, Ruleset> {
  return Object.freeze(Object.assign(Object.create(null), ...list.map((ruleset) => ({ [ruleset.id]: ruleset }))));
}
