import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { shortenPrivateNames } from "../../src/build/private-names.js";

const SOURCE = `
  interface Inner { deepInResult: number }
  export interface Result { inResult: Inner[] }
  interface Secret { often: number; seldom: number; quoted: number; length: number; inRecord: number; untyped: number }
  interface Listed { listed: number }
  interface Indexed { indexed: number }
  interface Looped { looped: number }
  interface Asked { asked: number }
  class Helper { helps(): number { return 1; } }
  declare const secret: Secret, listed: Listed, indexed: Indexed, looped: Looped, asked: Asked;
  declare const given: Record<string, number>, key: never;
  export function run({ option }: { option: number }): Result {
    const loose = { untyped: 1, t: 2 };
    for (const each in looped) given[each] = 1;
    const sum = secret.often + secret.often + secret.seldom + secret.quoted + secret.length + secret.inRecord +
      secret.untyped + given.inRecord + given["quoted"] + listed.listed + Object.keys(listed).length + indexed.indexed +
      indexed[key] + looped.looped + asked.asked + Number(key in asked) + new Helper().helps() + option;
    return { inResult: [{ deepInResult: sum }] };
  }`;

test("only names that are declared in private, and never used as text, are shortened, to names that are free", () => {
  const folder = mkdtempSync(join(tmpdir(), "mahjong-names-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "entry.ts"), SOURCE);
  expect(shortenPrivateNames([join(folder, "entry.ts")])).toEqual({ often: "e", seldom: "n", helps: "s" });
});
