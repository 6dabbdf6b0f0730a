// What this browser keeps: across tabs, when it refuses, from the last release, and with no signal.

import { readFileSync, writeFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { hkos } from "../../rulesets/index.js";
import { withHouseRules } from "../../src/config/index.js";
import { score } from "../../src/index.js";
import {
  button,
  contentOf,
  eventually,
  goTo,
  headline,
  houseRules,
  pickTable,
  textsOf,
  usePlayground,
} from "./player.js";

const open = usePlayground();
const card = (page) => page.getByLabel("The lines of your card");

test("two tabs change one set of rules and one card", async () => {
  const first = await open("#table=american&view=rules");
  const second = await open.beside(first, "#table=american&view=rules");
  await first.getByLabel("Stake").fill("10");
  await second.getByLabel("Players", { exact: true }).fill("3");
  await houseRules(first).toEqual({ stake: 10, play: { players: 3 } });
  await card(first).fill("[Mine]\n11447a 14477b FF NN C5");
  await contentOf(card(second)).toContain("Mine");
  await card(second).press("Control+End");
  await card(second).press("0");
  await contentOf(card(first)).toBe("[Mine]\n11447a 14477b FF NN C50");
});

test("where storage is refused the page works, and says what a reload would lose", async () => {
  const page = await open.apart("#table=american&view=rules&tiles=11447m 14477p FF NN", {}, () => {
    const get = () => {
      throw new DOMException("Refused", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get });
  });
  await card(page).fill("[Mine]\n11447a 14477b FF NN C50");
  await textsOf(page.getByRole("alert")).toEqual([expect.stringContaining("not storing your card")]);
  await goTo(page, "Hand");
  await headline(page).toBe("50 points");
});

test("rules that 0.2.0 stored pay what they paid", async () => {
  const page = await open("#table=riichi");
  await page.evaluate(() => {
    localStorage["mahjong-scoring.house-rules"] = '{"riichi":{"patterns":{"half-flush":4}},"hkos":{"stake":5}}';
  });
  await page.reload();
  // There a bare value held for an open hand too.
  await page.getByLabel("Type or paste the hand").fill("123m 345m 888m 33z [789m]");
  await headline(page).toMatch(/^4 han/);
  await pickTable(page, "hkos");
  await goTo(page, "House rules");
  await houseRules(page).toEqual({ stake: 5 });
  await button(page, "Reset").click();
  await page.reload();
  await houseRules(page).toEqual({});
});

test("Add to score sheet hands over the whole win, with its rules", async () => {
  const fragment =
    '#table=hkos&tiles=123m 99p [555z] [666z] [777z]&bonus=1a&seat=south&liable=north&hkos.house={"stake":2}';
  const page = await open.apart(fragment, {}, () => {
    const { setItem } = Storage.prototype;
    window.handed = [];
    Storage.prototype.setItem = function (key, text) {
      if (key === "mahjong-scoring.handover") window.handed.push(JSON.parse(text));
      setItem.call(this, key, text);
    };
  });
  await button(page, "Add to score sheet").click();
  await textsOf(page.locator('[aria-current="page"]')).toEqual(["Score sheet"]);
  const handed = await page.evaluate(() => window.handed);
  expect(handed).toMatchObject([{ table: "hkos", houseRules: { stake: 2 }, card: "" }]);
  const { net } = score(handed[0].hand, withHouseRules(hkos, handed[0].houseRules));
  expect(net).toEqual({ east: 0, south: 768, west: 0, north: -768 });
});

test("it can be installed, and opens with no signal", async () => {
  const page = await open.apart("", { serviceWorkers: "allow" });
  await eventually(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  // A test's browser is a private one, where nothing is installed.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  expect((await devtools.send("Page.getAppManifest")).errors).toEqual([]);
  const { signal } = open.site();
  signal.isLost = true;
  onTestFinished(() => {
    signal.isLost = false;
  });
  await devtools.send("Network.clearBrowserCache");
  const again = await open.beside(
    page,
    "index.html?x#table=singapore&tiles=123m 456m 789m 33z [777z]&seat=south&from=west",
  );
  await headline(again).toBe("3 tai");
  expect(await again.locator("header").evaluate((header) => getComputedStyle(header).display)).toBe("flex");
});

test("a new build takes the place of the one that was kept", async () => {
  const page = await open.apart("", { serviceWorkers: "allow" });
  const keptBuilds = () => page.evaluate(() => caches.keys());
  await eventually(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
  const change = (file, from, to) => {
    const path = `${open.site().folder}/${file}`;
    writeFileSync(path, readFileSync(path, "utf8").replace(from, to));
  };
  change("index.html", "<body>", '<body id="newer">');
  change("worker.js", /[\da-f]{64}/, "newer");
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await eventually(keptBuilds).toEqual([expect.stringMatching(/newer$/)]);
  await page.reload();
  expect(await page.locator("body").getAttribute("id")).toBe("newer");
});
