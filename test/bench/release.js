// The first release, which the targets compare against. It is built from git history when it is first needed.
// Its build imports zod, which is a development dependency for that alone.

import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

export const RELEASE = "a73ca2d";

const FOLDER = resolve("test/bench/.cache", RELEASE);
const SOURCES = ["src", "rulesets", "package.json", "tsconfig.json", "tsup.config.ts"];

/** The folder of the built release, or undefined in a clone that lacks the commit. */
export function releaseFolder() {
  if (existsSync(FOLDER)) return FOLDER;
  const archive = spawnSync("git", ["archive", RELEASE, ...SOURCES], { maxBuffer: 2 ** 26 });
  if (archive.status !== 0) {
    console.log(`This copy's git history lacks the commit ${RELEASE}, so the targets against it are not measured.`);
    console.log("In a shallow clone, `git fetch --unshallow` brings it.");
    return undefined;
  }
  // Built aside and then moved, so that an interrupted build is not taken for a whole one.
  const cwd = `${FOLDER}.partial`;
  rmSync(cwd, { recursive: true, force: true });
  mkdirSync(cwd, { recursive: true });
  execFileSync("tar", ["-x"], { cwd, input: archive.stdout });
  const tsup = createRequire(import.meta.url).resolve("tsup/dist/cli-default.js");
  execFileSync(process.execPath, [tsup, "--silent", "--no-dts"], { cwd, stdio: "inherit" });
  renameSync(cwd, FOLDER);
  return FOLDER;
}

/** What the release's main entry and its rulesets export. */
export async function importRelease() {
  const load = (entry) => import(pathToFileURL(join(FOLDER, "dist", entry)).href);
  return { ...(await load("index.js")), ...(await load("rulesets.js")) };
}
