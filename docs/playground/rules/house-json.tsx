import type { HouseRules } from "mahjong-scoring";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Card } from "../controls/card.js";
import { CopyButton } from "../controls/copy-button.js";
import { isSame, parseObject } from "../state/json.js";
import type { Store } from "../state/store.js";

/** The house rules as an app takes them. Editing them here reaches every key that has no control. */
export function HouseJson({ store }: { store: Store }): VNode {
  const { house } = store.table;
  const written = JSON.stringify(house, null, 2);
  // What was typed stays as typed, until another control changes the rules.
  const [typed, setTyped] = useState<{ text: string; house: HouseRules }>();
  const text = typed && isSame(typed.house, house) ? typed.text : written;
  const isFaulty = parseObject(text) === undefined;
  const type = (next: string): void => {
    const parsed = parseObject(next);
    setTyped({ text: next, house: parsed ?? house });
    if (parsed) store.setHouse(parsed);
  };
  return (
    <Card title="For an app" aside={<CopyButton label="Copy as JSON" text={() => written} />}>
      <p class="note">
        Pass this to <code>withHouseRules</code>. You can edit it too, to add a pattern of your own or to change any
        other key.
      </p>
      <textarea
        aria-label="House rules as JSON"
        aria-invalid={isFaulty}
        rows={6}
        spellcheck={false}
        autocapitalize="off"
        value={text}
        onInput={(event) => type(event.currentTarget.value)}
      />
      {isFaulty && <p class="fault">This is not yet a JSON object, so the rules have not changed.</p>}
    </Card>
  );
}
