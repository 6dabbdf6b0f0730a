// One value that this browser keeps under a key.
//
//   const names = stored("names", JSON_LIST);      // once, at the top of a module
//   names.value                                    // read it while drawing
//   names.change((latest) => [...latest, "Bo"]);
//   names.undo();
//
// Storage is the only copy. Every read goes to it, and a change is a function of the latest value, so a tab that was
// left open cannot write over what another tab did. The page is drawn again after any change, in this tab or another.
// Where the browser refuses to store, the value lives until a reload and `isRefused` says so.

import { parseObject } from "./json.js";

/** How a value is kept as text. `read` gets "" when nothing is stored, and must not throw for any text. */
export interface Format<T> {
  read(text: string): T;
  write(value: T): string;
}

export const PLAIN_TEXT: Format<string> = { read: (text) => text, write: (text) => text };

/** A JSON object, which is `initial()` until one is stored. */
export function asJson<T extends object>(initial: () => T): Format<T> {
  return { read: (text) => (parseObject(text) as T | undefined) ?? initial(), write: (value) => JSON.stringify(value) };
}

export interface Stored<T> {
  /** The same object for as long as the stored text is the same. */
  readonly value: T;
  /** The latest value is not in storage, and a reload would lose it. */
  readonly isRefused: boolean;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** Changes in a row that name the same `run`, such as the keys typed in one field, are undone together. */
  change(update: (latest: T) => T, run?: string): void;
  undo(): void;
  redo(): void;
}

export interface StoredOptions {
  /** How many changes can be undone: 100 unless given. */
  steps?: number;
  /** Keeps it for this tab alone. It still survives a reload. */
  perTab?: boolean;
}

/** Earlier and undone texts, the nearest last. */
interface Steps {
  past: string[];
  future: string[];
}

const PREFIX = "mahjong-scoring.";
/** A browser gives a site about five million characters, which all the values and their steps share. */
const MOST_CHARACTERS_OF_STEPS = 600_000;

const listeners = new Set<() => void>();

function announce(): void {
  for (const listener of listeners) listener();
}

/** Calls back after any stored value changes. Returns the way to stop. */
export function watchStored(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

addEventListener("storage", announce);
// A page that Back brings out of the browser's cache has missed the events.
addEventListener("pageshow", announce);

/** The latest change, while the next may still be undone with it. */
let openRun: { key: string; run: string; text: string } | undefined;

// Leaving a field ends its run. So does typing over a selection, which can lose much at once.
addEventListener("focusout", () => {
  openRun = undefined;
});
addEventListener("beforeinput", ({ target }) => {
  const { selectionStart, selectionEnd } = target as HTMLInputElement;
  if (selectionStart !== selectionEnd) openRun = undefined;
});

/** One text in storage, or in memory while storage refuses it. */
class Slot {
  private unstored: string | undefined;

  constructor(
    private readonly key: string,
    private readonly area: () => Storage,
  ) {}

  get isRefused(): boolean {
    return this.unstored !== undefined;
  }

  read(): string {
    try {
      return this.unstored ?? this.area().getItem(this.key) ?? "";
    } catch {
      return "";
    }
  }

  write(text: string): void {
    try {
      if (text) this.area().setItem(this.key, text);
      else this.area().removeItem(this.key);
      this.unstored = undefined;
    } catch {
      this.unstored = text;
    }
  }
}

/** Reads a slot, and works out its value again only when its text has changed. */
function reader<T>(slot: Slot, read: (text: string) => T): () => T {
  let last: { text: string; value: T } | undefined;
  return () => {
    const text = slot.read();
    if (last?.text !== text) last = { text, value: read(text) };
    return last.value;
  };
}

function readSteps(text: string): Steps {
  const { past, future } = parseObject(text) ?? {};
  const texts = (list: unknown): string[] => (Array.isArray(list) ? list.filter((it) => typeof it === "string") : []);
  return { past: texts(past), future: texts(future) };
}

/** The nearest steps that there is room for, and always the very nearest. */
function nearest(texts: readonly string[], most: number): string[] {
  const kept = texts.slice(Math.max(0, texts.length - most));
  while (kept.length > 1 && kept.reduce((sum, text) => sum + text.length, 0) > MOST_CHARACTERS_OF_STEPS) kept.shift();
  return kept;
}

export function stored<T>(key: string, format: Format<T>, { steps = 100, perTab }: StoredOptions = {}): Stored<T> {
  const area = (): Storage => (perTab ? sessionStorage : localStorage);
  const [slot, stepsSlot] = [new Slot(PREFIX + key, area), new Slot(`${PREFIX}${key}.steps`, area)];
  const [latest, latestSteps] = [reader(slot, format.read), reader(stepsSlot, readSteps)];

  function save(text: string, { past, future }: Steps, run?: string): void {
    // When storage is nearly full, the value comes before its steps.
    stepsSlot.write("");
    slot.write(text);
    if (steps > 0) stepsSlot.write(JSON.stringify({ past: nearest(past, steps), future }));
    openRun = run === undefined ? undefined : { key, run, text };
    announce();
  }

  return {
    get value() {
      return latest();
    },
    get isRefused() {
      return slot.isRefused;
    },
    get canUndo() {
      return latestSteps().past.length > 0;
    },
    get canRedo() {
      return latestSteps().future.length > 0;
    },
    change(update, run) {
      const [before, { past }] = [slot.read(), latestSteps()];
      const text = format.write(update(latest()));
      if (text === (before || format.write(latest()))) return;
      const goesOn = openRun?.key === key && openRun.run === run && openRun.text === before;
      save(text, { past: goesOn ? past : [...past, before], future: [] }, run);
    },
    undo() {
      const { past, future } = latestSteps();
      const text = past.at(-1);
      if (text !== undefined) save(text, { past: past.slice(0, -1), future: [...future, slot.read()] });
    },
    redo() {
      const { past, future } = latestSteps();
      const text = future.at(-1);
      if (text !== undefined) save(text, { past: [...past, slot.read()], future: future.slice(0, -1) });
    },
  };
}
