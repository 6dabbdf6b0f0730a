import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { say } from "./words.js";

interface MenuProps<T> {
  /** The menu's title, and the button's name. */
  label: string;
  /** What the button shows, if not the label. */
  short?: string;
  items: readonly T[];
  draw(item: T): ComponentChildren;
  onPick(item: T): void;
  /** The items are tiles, and lie side by side. */
  ofTiles?: boolean;
}

/** A list of things to do. A `select` would do one of them for each arrow key that is pressed. */
export function Menu<T>({ label, short, items, draw, onPick, ofTiles }: MenuProps<T>): VNode {
  const [isOpen, setOpen] = useState(false);
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), [isOpen]);
  const close = (): void => {
    dialog.current?.close();
    setOpen(false);
  };
  // The event comes late, and by then the menu may have been opened again.
  const closed = (): void => setOpen(dialog.current?.open === true);
  const pick = (item: T): void => {
    close();
    onPick(item);
  };
  return (
    <>
      <button type="button" aria-haspopup="dialog" aria-label={short && label} onClick={() => setOpen(true)}>
        {short ?? label}
      </button>
      {isOpen && (
        <dialog class="menu" ref={dialog} aria-label={label} onClose={closed}>
          <div class="title">
            <h2>{label}</h2>
            <button type="button" onClick={close}>
              {say.close}
            </button>
          </div>
          <div class={ofTiles ? "items side-by-side" : "items"}>
            {items.map((item, place) => (
              <button key={place} type="button" class={ofTiles ? "piece" : undefined} onClick={() => pick(item)}>
                {draw(item)}
              </button>
            ))}
          </div>
        </dialog>
      )}
    </>
  );
}
