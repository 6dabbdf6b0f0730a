// Where `null` means something. Anywhere else it is as left out, which stored files rely on.

import { looksMisspelt } from "../input/wording.js";
import type { Path } from "./faults.js";
import { condition } from "./language-schema.js";
import { paymentKeys } from "./payments-schema.js";
import { isOptional } from "./schema-parts.js";

let removableKeys: readonly string[] | undefined;

/** A misspelt key counts too, so that it is refused and the key that was meant does not stay in silence. */
function isRemovable(key: string): boolean {
  removableKeys ??= Object.entries(paymentKeys(condition([]), [])).flatMap(([name, schema]) =>
    isOptional(schema) ? [name] : [],
  );
  return looksMisspelt(key, removableKeys);
}

export function meansNullInPatch(path: Path): boolean {
  const [part, key, , field] = path;
  if (path.length === 1) return part === "cap";
  if (part === "game") return path.length === 2;
  if (part !== "payments") return false;
  if (path.length === 2) return isRemovable(String(key));
  if (path.length === 3) return key === "liability" || key === "instant";
  return path.length === 4 && key === "instant" && field !== "amount" && field !== "each";
}

export function meansNullInRuleset(path: Path): boolean {
  const [part, , patch, ...inside] = path;
  return part === "variants" && patch === "patch" ? meansNullInPatch(inside) : path.length === 1 && part === "cap";
}
