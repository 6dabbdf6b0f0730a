import type { HouseRules } from "mahjong-scoring";
import type { VNode } from "preact";
import { Card } from "../controls/card.js";
import { CopyButton } from "../controls/copy-button.js";
import { isSame, parseObject } from "../state/json.js";
import type { Store } from "../state/store.js";
import { asJson, stored } from "../state/stored.js";
import { hasHouseRules } from "../state/table.js";
import { say } from "./words.js";

/** By table, the text in the box and the rules that it last meant. Text that is not yet JSON is nowhere else. */
const boxes = stored(
  "json-boxes",
  asJson<Record<string, { text: string; house: HouseRules } | undefined>>(() => ({})),
  { steps: 0, perTab: true },
);

/** The house rules as an app takes them. Editing them here reaches every key that has no control. */
export function HouseJson({ store }: { store: Store }): VNode {
  const { id, house } = store.table;
  // With no rules the box is empty, so that what is pasted is all that it holds.
  const written = hasHouseRules(store.table) ? JSON.stringify(house, null, 2) : "";
  // What was typed stays as typed, until another control changes the rules.
  const typed = boxes.value[id];
  const text = typed && isSame(typed.house, house) ? typed.text : written;
  const isFaulty = parseObject(text.trim() || "{}") === undefined;
  const type = (next: string): void => {
    const parsed = parseObject(next.trim() || "{}");
    boxes.change((all) => ({ ...all, [id]: { text: next, house: parsed ?? house } }));
    if (parsed) store.rules.change(() => parsed, "json");
  };
  return (
    <Card title={say.forAnApp} aside={<CopyButton label={say.copyJson} text={() => written || "{}"} />}>
      <p class="note">{say.jsonNote}</p>
      <textarea
        aria-label={say.asJson}
        placeholder='{ "stake": 10 }'
        aria-invalid={isFaulty}
        rows={6}
        spellcheck={false}
        autocapitalize="off"
        value={text}
        onInput={(event) => type(event.currentTarget.value)}
      />
      {isFaulty && <p class="fault">{say.notJson}</p>}
    </Card>
  );
}
