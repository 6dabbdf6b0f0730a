// The packed package in a browser: it needs nothing that the oldest supported ones lack.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { transform } from "esbuild";
import { expect, inject, test } from "vitest";
import { bundle } from "../support/bundle.js";
import { run } from "./apps.js";

const { app } = inject("installed");

/** The rows of the manual's table, such as `| Safari | 15.4 |`, as esbuild's targets. */
const OLDEST = [
  ...readFileSync("docs/compatibility.md", "utf8").matchAll(/^\| (Chrome|Edge|Firefox|Safari)\b.*?\| ([\d.]+) \|/gm),
].map(([, browser, version]) => browser.toLowerCase() + version);

test("the oldest browsers can parse every entry and its dependencies, regular expressions included", async () => {
  const entries = ["", "/rulesets", "/config", "/pictures"].map((entry) => `export * from "mahjong-scoring${entry}";`);
  const { code } = await bundle(app, ...entries);
  // esbuild rewrites whatever a target lacks, so the same output means that it lacks nothing.
  // For Safari it also brackets every `function () {}.call`, which is no newer syntax, so both sides get the brackets.
  const supported = { "function-or-class-property-access": false };
  const linesFor = async (target) => (await transform(code, { target, supported })).code.split("\n");
  const asBuilt = new Set(await linesFor("esnext"));
  expect(OLDEST).toHaveLength(4);
  expect((await linesFor(OLDEST)).filter((line) => !asBuilt.has(line))).toEqual([]);
});

test("the entries use no method or global that the oldest browsers lack", () => {
  expect(run(".", resolve("node_modules/.bin/tsc"), "--project", "test/package/tsconfig.browsers.json")).toBe("");
});
