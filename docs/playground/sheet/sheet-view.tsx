import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { recall, remember } from "../state/storage.js";
import type { Store } from "../state/store.js";
import { OpenSheet } from "./open-sheet.js";
import { download, readSheet, type Sheet } from "./sheet.js";
import { Start } from "./start.js";

/** The sheet's text while the browser refuses to store it, so that it outlives a visit to another page. */
let unstored: string | undefined;

export function SheetView({ store }: { store: Store }): VNode {
  const [text, setText] = useState(() => unstored ?? recall("sheet") ?? "");
  const sheet = useMemo(() => (text ? readSheet(text) : undefined), [text]);
  useEffect(() => {
    // Another tab may add entries, and this one must not write over them.
    const follow = (): void => setText(unstored ?? recall("sheet") ?? "");
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, []);
  const save = (next: Sheet | undefined): void => {
    const written = next ? JSON.stringify(next) : "";
    unstored = remember("sheet", written) ? undefined : written;
    setText(written);
  };
  return (
    <>
      {unstored && (
        <p class="notice">This browser is not storing the sheet, so a reload would lose it. Save it as a file.</p>
      )}
      {typeof sheet === "string" && (
        <p class="notice">
          The stored sheet cannot be opened. {sheet}{" "}
          <button type="button" onClick={() => download(text)}>
            Save it as a file
          </button>
        </p>
      )}
      {typeof sheet === "object" ? (
        <OpenSheet store={store} sheet={sheet} save={save} />
      ) : (
        <Start table={store.table} save={save} />
      )}
    </>
  );
}
