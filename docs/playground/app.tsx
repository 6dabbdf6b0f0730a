import type { VNode } from "preact";
import { useErrorBoundary, useLayoutEffect, useState } from "preact/hooks";
import { HandView } from "./hand/hand-view.js";
import { Header } from "./header.js";
import { CompareView } from "./result/compare-view.js";
import { RulesView } from "./rules/rules-view.js";
import { SheetView } from "./sheet/sheet-view.js";
import type { View } from "./state/link.js";
import { type Store, useStore } from "./state/store.js";
import { watchStored } from "./state/stored.js";

const VIEWS: Record<View, (props: { store: Store }) => VNode> = {
  hand: HandView,
  compare: CompareView,
  rules: RulesView,
  sheet: SheetView,
};

function Page(): VNode {
  const [, redraw] = useState({});
  useLayoutEffect(() => watchStored(() => redraw({})), []);
  const store = useStore();
  const Shown = VIEWS[store.view];
  return (
    <>
      <Header store={store} />
      <main>
        {store.hasBorrowedRules && (
          <p class="notice">
            This link's house rules are not the ones that you saved.{" "}
            <button type="button" onClick={store.restoreRules}>
              Use mine
            </button>
          </p>
        )}
        <Shown store={store} />
      </main>
    </>
  );
}

export function App(): VNode {
  const [error] = useErrorBoundary((caught) => console.error(caught));
  if (!error) return <Page />;
  return (
    <main>
      <section class="card">
        <h1>The page could not show this</h1>
        <p>{String(error)}</p>
        <a href={location.pathname}>Start again with an empty hand</a>
      </section>
    </main>
  );
}
