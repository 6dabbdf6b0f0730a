// The words, values and fields that a case is written in.

/** Splits at the spaces that are outside quotes and brackets. */
export function wordsOf(text) {
  const words = [""];
  let depth = 0;
  for (const piece of text.match(/"[^"]*"|./g) ?? []) {
    if ("[{".includes(piece)) depth++;
    if ("]}".includes(piece)) depth--;
    if (piece === " " && depth === 0) words.push("");
    else words[words.length - 1] += piece;
  }
  return words.filter(Boolean);
}

/** JSON in which a word needs no quotes. */
export function readValue(text) {
  const quoted = text.replace(/"[^"]*"|[^\s{}[\],:]+(:?)/g, (word, colon) => {
    if (colon) return `"${word.slice(0, -1)}":`;
    return /^(".*"|-?\d+|true|false|null)$/.test(word) ? word : `"${word}"`;
  });
  return JSON.parse(quoted);
}

export function readField(word) {
  const [, key, value] = word.match(/^([\w.]+)=(.+)$/) ?? [];
  return key && [key, readValue(value)];
}
