import type { VNode } from "preact";

/** A line in the card notation, with each suit letter's groups in a colour, as a card prints them. */
export function CardLine({ text }: { text: string }): VNode {
  return (
    <code class="card-line">
      {text.split(/( )/).map((word, place) => (
        <span key={place} data-suit={word.match(/^[\dD#%]+([abc])$/)?.[1]}>
          {word}
        </span>
      ))}
    </code>
  );
}
