import { bundle, HKOS, HOUSE_RULES, SCORE } from "../support/bundle.js";

const PROGRAMS = {
  "score and hkos": [SCORE, HKOS],
  "score, hkos and withHouseRules": [SCORE, HKOS, HOUSE_RULES],
  "score alone": [SCORE],
  "hkos alone": [HKOS],
};

export async function size() {
  const rows = [];
  for (const [name, lines] of Object.entries(PROGRAMS))
    rows.push({ "for a browser": name, "bytes gzipped": (await bundle(process.cwd(), ...lines)).gzipped });
  console.table(rows);
}
