import type { Entry, ScoringError } from "mahjong-scoring";
import type { VNode } from "preact";
import { Nets } from "../../result/payments.js";
import { faultText } from "../../words/names.js";
import type { Line } from "../model/books.js";
import { Story } from "../story.js";
import type { Scene } from "./form.js";
import { Unsaid } from "./to-entry.js";
import { say } from "./words.js";

/** The library's own words serve, unless the answer is not one field of the form. */
function questionFor(error: ScoringError, entry: Entry): string | undefined {
  if (error.why === "no-line") return say.askLine;
  const hasNoTicks =
    entry.type === "win" && entry.winners.some((each) => "patterns" in each && Object.keys(each.patterns).length === 0);
  if (error.code === "below-minimum" && hasNoTicks) return say.askPatterns;
  if (error.why !== "missing") return undefined;
  if (error.field === "melds") return say.askLiable;
  return error.field === "indicators" || error.field === "hiddenIndicators"
    ? `${faultText(error)} ${say.askIndicators}`
    : faultText(error);
}

/** What an entry would do. What is still to be said is a question, and only what cannot be is a fault. */
export function Preview({ line, scene, unfitted }: { line: Line | Unsaid; scene: Scene; unfitted: number }): VNode {
  if (line instanceof Unsaid) return <p class="question">{line.message}</p>;
  if (line.fault) {
    const question = questionFor(line.fault, line.entry);
    if (question) return <p class="question">{question}</p>;
    const isNoWin = line.fault.code === "below-minimum" || line.fault.code === "not-a-winning-hand";
    return (
      <p class="reason">
        {faultText(line.fault)} {isNoWin && line.entry.agreed && say.payAsTotal}
      </p>
    );
  }
  const { net } = line.item;
  const parties = scene.everybody.filter((name) => Object.hasOwn(net, name));
  return (
    <>
      <Story line={line} table={scene.table} soFar={scene.soFar} />
      {Object.values(net).some(Boolean) && <Nets nets={parties.map((name) => [name, net[name]])} />}
      {unfitted > 0 && <p class="notice">{say.unfits({ count: unfitted })}</p>}
    </>
  );
}
