import type { VNode } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { HandView } from "./hand/hand-view.js";
import { CompareView } from "./result/compare-view.js";
import { RulesView } from "./rules/rules-view.js";
import { SheetView } from "./sheet/sheet-view.js";
import { Header } from "./shell/header.js";
import { Notices } from "./shell/notices.js";
import { say } from "./shell/words.js";
import type { View } from "./state/link.js";
import { type Store, useStore } from "./state/store.js";

const VIEWS: Record<View, (props: { store: Store }) => VNode> = {
  hand: HandView,
  compare: CompareView,
  rules: RulesView,
  sheet: SheetView,
};

function Page(): VNode {
  const store = useStore();
  const Shown = VIEWS[store.view];
  return (
    <>
      <Header store={store} />
      <main>
        <Notices store={store} />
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
        <h1>{say.broken}</h1>
        <p>{String(error)}</p>
        <a href={location.pathname}>{say.startAgain}</a>
      </section>
    </main>
  );
}
