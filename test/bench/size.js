import { bundle, HKOS, SCORE, SIZE_TARGETS } from "./bundle.js";
import { verdict } from "./measure.js";

const PARTS = [
  { name: "score alone", exports: [SCORE] },
  { name: "hkos alone", exports: [HKOS] },
];

export async function size() {
  const rows = [];
  for (const { name, exports, mostBytes } of [...SIZE_TARGETS, ...PARTS]) {
    const { gzipped } = await bundle(process.cwd(), ...exports);
    const target = mostBytes && { target: `${mostBytes}: ${verdict(gzipped <= mostBytes)}` };
    rows.push({ "for a browser": name, "bytes gzipped": gzipped, ...target });
  }
  console.table(rows);
}
