// Every ruleset that differs from a given one by one step. The walk knows JSON and not the format, so a new key needs
// nothing here.

export interface Mutant {
  /** Such as `patterns/all-chows/when/all/1 dropped`. */
  name: string;
  /** The keys down to the change, with a list's entry named by its id, its own text or its place. */
  path: string[];
  ruleset: object;
}

/** Only people read these. */
const PROSE = ["description", "basis", "basisNote", "example"];
/** These stay in a mutant, as they are. */
const LABELS = ["format", "id", "name", "message", "minimumNote"];
/** A number under one of these is either right or wrong. Any other may be a bound, and is moved both ways. */
const EXACT = ["value", "table", "amount", "is", "steps"];

/** The slip that is likeliest for a word. Any other word is swapped for another that its key has in the ruleset. */
const NEAR_WORDS = {
  chow: "pung",
  pung: "kong",
  kong: "pung",
  pair: "pung",
  wind: "honour",
  dragon: "honour",
  honour: "wind",
  terminal: "suited",
  simple: "suited",
  suited: "simple",
  characters: "dots",
  dots: "bamboo",
  bamboo: "characters",
  flower: "bonus",
  animal: "bonus",
  bonus: "flower",
  "seat-wind": "round-wind",
  "round-wind": "seat-wind",
  "seat-flower": "flower",
  always: "with-others",
  "with-others": "never",
  never: "with-others",
  outright: "always",
  set: "meld",
  meld: "set",
  "last-meld": "meld",
  "self-draw": "declared",
  declared: "self-draw",
  limit: 1,
  south: "west",
  none: "north",
  leader: "lost",
  lost: "leader",
  seat: "shared",
  discarder: "split",
  split: "discarder",
  "feeder-alone": "feeder",
  "best-wait": 12,
  extracted: "wind",
};

const isObject = (value) => typeof value === "object" && value !== null;

/** A deeply frozen copy with no prose, which is quicker to check and to compile. */
export function withoutProse(value) {
  if (!isObject(value)) return value;
  if (Array.isArray(value)) return Object.freeze(value.map(withoutProse));
  const kept = Object.entries(value).filter(([key, part]) => !PROSE.includes(key) && part !== undefined);
  return Object.freeze(Object.fromEntries(kept.map(([key, part]) => [key, withoutProse(part)])));
}

function wordsByKey(value, words = new Map()) {
  for (const [key, part] of Object.entries(value)) {
    if (typeof part === "string") words.set(key, new Set(words.get(key)).add(part));
    else if (isObject(part) && !LABELS.includes(key)) wordsByKey(part, words);
  }
  return words;
}

/** The text with each match changed, one at a time. */
function eachChanged(text, pattern, change) {
  return [...text.matchAll(pattern)].map(
    ({ 0: match, index }) => text.slice(0, index) + change(match) + text.slice(index + match.length),
  );
}

function otherLines(line) {
  return [
    ...eachChanged(line, / \([^;]*\)| or [^(]*[^( ]|(?<=\()[^;]*; |; [^;]*(?=\))/g, () => ""),
    ...eachChanged(line, /(?<=[\dD#%])[bc*](?!.*[\dD#%][bc*])/g, () => "a"),
  ];
}

function otherWords(word, path, words) {
  const key = path.at(-1);
  if (key === "line") return otherLines(word);
  if (/^(\d+[a-z] ?)+$/.test(word)) {
    // Short of its first tile or its last; a single tile becomes its neighbour.
    if (word.length === 2) return [`${word[0] === "1" ? 2 : word[0] - 1}${word[1]}`];
    return [word.replace(/^\d([a-z] ?)?/, ""), word.replace(/(?<=[a-z]) ?\d[a-z]$|\d(?=[a-z]$)/, "")];
  }
  // In a list of ids, to swap one is only to drop it.
  const namesRows = key === word && /^(replaces|displaces|ignoring|keeps)/.test(path.at(-2));
  if (namesRows) return [];
  if (Object.hasOwn(NEAR_WORDS, word)) return [NEAR_WORDS[word]];
  const others = key === word ? [] : [...(words.get(key) ?? [])];
  return others.length > 1 ? [others[(others.indexOf(word) + 1) % others.length]] : [];
}

function otherValues(value, path, words) {
  if (typeof value === "boolean") return [!value];
  if (typeof value === "string") return otherWords(value, path, words);
  if (typeof value !== "number") return [];
  return value === 0 || path.slice(-2).some((key) => EXACT.includes(key)) ? [value + 1] : [value + 1, value - 1];
}

function labelOf(list, place) {
  const entry = list[place];
  return String(typeof entry === "string" ? entry : (entry?.id ?? place));
}

/** Yields the path, what was done there, and the changed value, which shares all that is unchanged. */
function* changes(value, path, words) {
  for (const other of otherValues(value, path, words)) yield [path, `becomes ${other}`, other];
  if (!isObject(value)) return;
  const isList = Array.isArray(value);
  for (const [key, part] of Object.entries(value)) {
    if (LABELS.includes(key)) continue;
    const inner = [...path, isList ? labelOf(value, key) : key];
    const { [key]: _, ...rest } = value;
    yield [inner, "dropped", Object.freeze(isList ? Object.values(rest) : rest)];
    for (const [at, change, changed] of changes(part, inner, words))
      yield [at, change, Object.freeze(isList ? value.with(Number(key), changed) : { ...value, [key]: changed })];
  }
}

export function mutantsOf(ruleset): Mutant[] {
  return [...changes(ruleset, [], wordsByKey(ruleset))].map(([path, change, changed]) => ({
    name: `${path.join("/")} ${change}`,
    path,
    ruleset: changed,
  }));
}
