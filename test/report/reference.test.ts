import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const read = (folder, names, extension) => names.map((name) => readFileSync(`${folder}/${name}.${extension}`, "utf8"));

test("the reference pages have every key and every word of the ruleset format", () => {
  const source = read("src/types", ["condition", "game-rules", "pattern", "payments", "ruleset"], "ts")
    .join("")
    .replace(/\/\*\*[\s\S]*?\*\//g, "");
  const pages = read("docs", ["rule-language", "rule-language-advanced", "ruleset-format"], "md").join("");
  const inCode = new Set(
    pages
      .replace(/^```[\s\S]*?^```/gm, "")
      .match(/`[^`]+`/g)
      .join(" ")
      .match(/[\w-]+/g),
  );
  const names = source.match(/(?<=readonly )\w+(?=\??:)|(?<=[|:] ")[a-z-]+(?=")/g);
  expect(names.length).toBeGreaterThan(200);
  expect(names.filter((name) => !inCode.has(name))).toEqual([]);
});
