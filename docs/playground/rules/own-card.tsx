import type { VNode } from "preact";
import { Card } from "../controls/card.js";
import type { Store } from "../state/store.js";
import { counted } from "../words.js";
import { Faults } from "./faults.js";

const SAMPLE = `[Runs]
1111a 2b 333c 4b 5555a F (any run) X30
[Singles and Pairs]
11447a 14477b FF NN C50`;

export function OwnCard({ store }: { store: Store }): VNode {
  const { card, cardFaults, base } = store.table;
  return (
    <Card title="Your card">
      <p class="note">
        Copy the card that you own, one line for each hand. Add <code>a</code>, <code>b</code> or <code>c</code> to a
        group for its colour, and end the line with X or C and the value. It stays in this browser, and is in no link.
      </p>
      <textarea
        aria-label="The lines of your card"
        aria-invalid={cardFaults.length > 0}
        rows={8}
        spellcheck={false}
        autocapitalize="off"
        placeholder={SAMPLE}
        value={card}
        onInput={(event) => store.setCard(event.currentTarget.value)}
      />
      <Faults issues={cardFaults} />
      {cardFaults.length === 0 && (
        <p role="status">
          {card.trim()
            ? `Your card has ${counted(base.patterns.length, "line")}.`
            : "Until you do, the practice card is played."}
        </p>
      )}
    </Card>
  );
}
