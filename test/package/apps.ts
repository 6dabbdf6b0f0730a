import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

function spawn(cwd, command, args) {
  const { status, stdout, stderr } = spawnSync(command, args, { cwd, encoding: "utf8" });
  if (status !== 0) throw new Error(`${command} ${args.join(" ")} failed:\n${stdout}${stderr}`);
  return { stdout, stderr };
}

/** Runs a command that must succeed, and returns what it printed. */
export const run = (cwd, command, ...args) => spawn(cwd, command, args).stdout;

/** Makes an empty app in a new folder, installs the packages, and returns npm's warnings. */
export function install(app, ...packages) {
  mkdirSync(app);
  writeFileSync(join(app, "package.json"), "{}");
  return spawn(app, "npm", ["install", "--loglevel=warn", "--no-update-notifier", ...packages]).stderr;
}
