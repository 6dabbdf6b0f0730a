import type { VNode } from "preact";
import { Card } from "../controls/card.js";
import { Check } from "../controls/choice.js";
import { chosenVariants, type RulesProps } from "./house.js";

export function Variants({ table, usual, set }: RulesProps): VNode | null {
  const { variants } = usual.about;
  const chosen = chosenVariants(table.house);
  if (variants.length === 0) return null;
  const presetOf = (id: string): string | undefined =>
    variants.find((each) => chosen.includes(each.id) && each.includes?.includes(id))?.name;
  return (
    <Card title="Variants">
      {variants.map(({ id, name, description, contradicts }) => {
        const preset = presetOf(id);
        // Choosing a variant drops those that it contradicts.
        const choose = (on: boolean): void => {
          const next = [
            ...chosen.filter((each) => each !== id && !(on && contradicts.includes(each))),
            ...(on ? [id] : []),
          ];
          set(["variants"], next.length > 0 ? next : undefined);
        };
        return (
          <Check
            key={id}
            checked={chosen.includes(id) || preset !== undefined}
            disabled={preset !== undefined}
            onChange={choose}
          >
            {name} <small class="under">{preset ? `${description} Part of ${preset}.` : description}</small>
          </Check>
        );
      })}
    </Card>
  );
}
