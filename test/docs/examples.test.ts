// Runs every example in the README and the manual against the build. A `js` block prints the `text` block after it,
// and so does a `ts` block, which must also compile. A `console` block shows commands with their output, and a block
// with a file name is saved for the ones that follow. `sh` blocks set the project up, and are run by CI.

import { spawnSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { afterAll, describe, expect, test } from "vitest";

const pages = [
  "README.md",
  ...readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const app = mkdtempSync(join(tmpdir(), "mahjong-docs-"));
mkdirSync(join(app, "node_modules"));
symlinkSync(resolve("."), join(app, "node_modules/mahjong-scoring"));
symlinkSync(resolve("dist/cli.js"), join(app, "mahjong-scoring"));
afterAll(() => rmSync(app, { recursive: true }));

function outputOf(command, args) {
  const env = { ...process.env, PATH: app + delimiter + process.env.PATH, FORCE_COLOR: undefined };
  const { stdout, stderr } = spawnSync(command, args, { cwd: app, encoding: "utf8", env });
  return stdout + stderr;
}

/** The compiler's complaints, if it has any, and then what the program prints. */
function outputOfTypeScript(source) {
  writeFileSync(join(app, "example.mts"), source);
  const compile = [resolve("node_modules/typescript/bin/tsc"), "--strict", "--module", "nodenext", "example.mts"];
  return outputOf(process.execPath, compile) + outputOf(process.execPath, ["example.mjs"]);
}

describe.each(pages)("%s", (page) => {
  const text = readFileSync(page, "utf8");
  const blocks = [...text.matchAll(/^```(\w*) ?(.*)\n([\s\S]*?)^```$/gm)].map(([, language, file, body]) => ({
    language,
    file,
    body,
  }));

  test("its examples print what it shows", () => {
    const shown = [];
    const printed = [];
    blocks.forEach(({ language, file, body }, place) => {
      if (file) {
        writeFileSync(join(app, file), body);
      } else if (language === "js") {
        shown.push(blocks[place + 1]?.body);
        printed.push(outputOf(process.execPath, ["--input-type=module", "-e", body]));
      } else if (language === "ts") {
        shown.push(blocks[place + 1]?.body);
        printed.push(outputOfTypeScript(body));
      } else if (language === "console") {
        shown.push(body);
        printed.push(
          body
            .match(/^\$ .*/gm)
            .map((line) => `${line}\n${outputOf("sh", ["-c", line.slice(2)])}`)
            .join(""),
        );
      } else if (language !== "sh" && !["js", "ts"].includes(blocks[place - 1]?.language)) {
        shown.push(body);
        printed.push("a block that no test runs");
      }
    });
    expect(printed).toEqual(shown);
  });

  test("its links lead to files", () => {
    const targets = [...text.matchAll(/\]\(([^)#:]+)(?:#[^)]*)?\)/g)].map(([, target]) => target);
    expect(targets.filter((target) => !existsSync(join(dirname(page), target)))).toEqual([]);
  });
});
