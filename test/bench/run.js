// `npm run bench` runs every part, `npm run bench -- speed` one part, and `npm run bench -- speed hkos card` only its
// rows whose name has one of those words. docs/performance.md has the method.

import { cpus } from "node:os";
import { costly } from "./costly.js";
import { jokers } from "./jokers.js";
import { ledger } from "./ledger.js";
import { batch, memory } from "./memory.js";
import { size } from "./size.js";
import { speed } from "./speed.js";
import { start } from "./start.js";

const PARTS = { speed, jokers, costly, start, memory, batch, ledger, size };

const isPart = (word) => Object.hasOwn(PARTS, word);
const args = process.argv.slice(2);
const parts = args.length > 0 ? args.filter(isPart) : Object.keys(PARTS);
const words = args.filter((word) => !isPart(word));

if (parts.length === 0) {
  console.error(`Name a part first: ${Object.keys(PARTS).join(", ")}.`);
  process.exit(2);
}
console.log(`Node ${process.version}, ${cpus()[0].model}`);
for (const name of parts) await PARTS[name](words);
