import type { VNode } from "preact";
import type { Stored } from "../state/stored.js";
import { say } from "./words.js";

function Arrow(props: { label: string; path: string; isOn: boolean; onClick(): void }): VNode {
  const { label, path, isOn, onClick } = props;
  return (
    <button type="button" class="arrow" aria-label={label} title={label} disabled={!isOn} onClick={onClick}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={path} />
      </svg>
    </button>
  );
}

export function UndoRedo({ of }: { of: Pick<Stored<unknown>, "canUndo" | "canRedo" | "undo" | "redo"> }): VNode {
  return (
    <>
      <Arrow label={say.undo} path="M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3" isOn={of.canUndo} onClick={of.undo} />
      <Arrow label={say.redo} path="m15 4 5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h3" isOn={of.canRedo} onClick={of.redo} />
    </>
  );
}
