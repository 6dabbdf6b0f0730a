// Packs the package once for all of these tests, and installs it outside the checkout, as a user would.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { install, run } from "./apps.js";

export default function setup({ provide }) {
  const scratch = mkdtempSync(join(tmpdir(), "mahjong-package-"));
  const packed = run(".", "npm", "pack", "--silent", "--pack-destination", scratch);
  const tarball = join(scratch, packed.trim().split("\n").at(-1));
  const app = join(scratch, "from-tarball");
  provide("installed", { scratch, tarball, app, warnings: install(app, tarball) });
  return () => rmSync(scratch, { recursive: true });
}
