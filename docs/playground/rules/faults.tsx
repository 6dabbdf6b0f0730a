import type { Issue } from "mahjong-scoring";
import type { VNode } from "preact";
import { say } from "./words.js";

/** The faults of house rules or of a card, each with where it is. */
export function Faults({ issues }: { issues: readonly Issue[] }): VNode | null {
  if (issues.length === 0) return null;
  return (
    <div class="reason" role="alert">
      <ul>
        {issues.map(({ line, path, message }, place) => (
          <li key={place}>
            {line ? <b>{say.line({ line })}</b> : path && <b>{path}: </b>}
            <span lang="en">{message}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}
