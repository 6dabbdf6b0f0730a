import type { VNode } from "preact";
import { Card } from "../controls/card.js";
import { UndoRedo } from "../controls/undo-redo.js";
import { ownCard } from "../state/own.js";
import type { Table } from "../state/table.js";
import { Faults } from "./faults.js";
import { say } from "./words.js";

const SAMPLE = `[Runs]
1111a 2b 333c 4b 5555a F (any run) X30
[Singles and Pairs]
11447a 14477b FF NN C50`;
const FEWEST_ROWS = 6;

export function OwnCard({ table: { card, cardFaults, base } }: { table: Table }): VNode {
  // The box is as tall as its text and wraps no line, so the numbers beside it stay true.
  const numbers = card.split("\n").map((_, place) => place + 1);
  const undo = (
    <div class="buttons">
      <UndoRedo of={ownCard} />
    </div>
  );
  return (
    <Card title={say.yourCard} aside={undo}>
      <p class="note">{say.cardNote}</p>
      <div class="numbered">
        <div aria-hidden="true">
          {numbers.map((line) => (
            <span key={line} data-faulty={cardFaults.some((fault) => fault.line === line)}>
              {line}
            </span>
          ))}
        </div>
        <textarea
          aria-label={say.cardLines}
          aria-invalid={cardFaults.length > 0}
          rows={Math.max(FEWEST_ROWS, numbers.length + 1)}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          placeholder={SAMPLE}
          value={card}
          onInput={({ currentTarget: { value } }) => ownCard.change(() => ({ text: value }), "card")}
        />
      </div>
      <Faults issues={cardFaults} />
      {cardFaults.length === 0 && (
        <p role="status">{card.trim() ? say.cardHas({ count: base.patterns.length }) : say.practiceCard}</p>
      )}
    </Card>
  );
}
