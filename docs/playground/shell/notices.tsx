// What a player must know on any page: that a link is in doubt, whose rules these are, and that storage is refused.

import type { VNode } from "preact";
import { ownCard, ownRules } from "../state/own.js";
import type { Store } from "../state/store.js";
import { say } from "./words.js";

export function Notices({ store }: { store: Store }): VNode {
  const isRefused = [ownCard, ...Object.values(ownRules)].some((each) => each.isRefused);
  return (
    <>
      {store.doubt ? (
        <div class="reason asks" role="alert">
          <p>{say[store.doubt]}</p>
          <button type="button" onClick={store.acceptDoubt}>
            {say.goOn}
          </button>
        </div>
      ) : (
        store.hasBorrowedRules && (
          <div class="notice asks">
            <p>{say.borrowed}</p>
            <button type="button" onClick={store.leaveBorrowedRules}>
              {say.useMine}
            </button>
            {store.view !== "compare" && (
              <button type="button" onClick={store.keepBorrowedRules}>
                {say.keep}
              </button>
            )}
          </div>
        )
      )}
      {isRefused && (
        <p class="reason" role="alert">
          {say.refused}
        </p>
      )}
    </>
  );
}
