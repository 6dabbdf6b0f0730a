// House rules apply their variants first and their other keys after, so a key can undo a variant. Ticking a variant
// therefore takes such keys out, and one that is set afterwards is told at the variant.

import type { HouseRules, VariantDescription } from "mahjong-scoring";
import type { VNode } from "preact";
import { Card } from "../controls/card.js";
import { Check } from "../controls/choice.js";
import { isObject } from "../state/json.js";
import { toggled } from "../state/lists.js";
import type { Store } from "../state/store.js";
import type { Table } from "../state/table.js";
import { chosenVariants, type Path, type RulesProps, valueAt, withValue } from "./house.js";
import { say } from "./words.js";

/** The keys whose parts are changed one by one. Any other is replaced whole, or added to. */
const JOINED = /^(patterns|tiles|play|game|payments|payments (instant|liability))$/;
const ADDED_TO = /^(add|fu|conditions|shapes|impossible)$/;

function pathsIn(part: unknown, path: Path): Path[] {
  if (!isObject(part) || (path.length > 0 && !JOINED.test(path.join(" ")))) return [path];
  return Object.entries(part).flatMap(([key, value]) =>
    ADDED_TO.test(key) && !path.length ? [] : pathsIn(value, [...path, key]),
  );
}

/** Where a variant, and those that it includes, change the rules. */
function pathsOf({ id, includes = [] }: VariantDescription, { base }: Table): Path[] {
  const variants = base.variants?.filter((each) => each.id === id || includes.includes(each.id)) ?? [];
  const paths = variants.flatMap(({ patch }) => pathsIn(patch, []));
  // Shares that have rates of their own take the place of any other rate.
  const hasOwnRates = variants.some(({ patch }) => isObject(patch.payments?.shares?.selfDraw));
  return hasOwnRates ? [...paths, ["payout"]] : paths;
}

function withVariant(house: HouseRules, variant: VariantDescription, on: boolean, table: Table): HouseRules {
  const others = chosenVariants(house).filter((id) => !(on && variant.contradicts.includes(id)));
  const chosen = toggled(others, variant.id, on);
  const overriding = on ? pathsOf(variant, table) : [];
  const cleared = overriding.reduce((rules, path) => withValue(rules, path, undefined), house);
  return withValue(cleared, ["variants"], chosen.length > 0 ? chosen : undefined);
}

export function Variants({ table, usual, store }: RulesProps & { store: Store }): VNode | null {
  const { variants } = usual.about;
  if (variants.length === 0) return null;
  const chosen = chosenVariants(table.house);
  const presets = variants.filter(({ id, includes }) => includes && chosen.includes(id));
  return (
    <Card title={say.variants}>
      {variants.map((variant) => {
        const { id, name, description, contradicts, includes } = variant;
        const within = presets.find((preset) => preset.includes?.includes(id));
        // One tick must not take a whole preset away, unless it is of another preset.
        const against = includes ? undefined : presets.find((preset) => contradicts.includes(preset.id));
        const isChosen = chosen.includes(id) || within !== undefined;
        const isOverridden = isChosen && pathsOf(variant, table).some((at) => valueAt(table.house, at) !== undefined);
        return (
          <Check
            key={id}
            checked={isChosen}
            disabled={within !== undefined || (against !== undefined && !isChosen)}
            onChange={(on) => store.rules.change((latest) => withVariant(latest, variant, on, table))}
          >
            {name} {isOverridden && <small class="mark">{say.overridden}</small>}
            <small class="under">
              {description} {within && say.partOf({ preset: within.name })}
              {against && say.against({ preset: against.name })}
            </small>
          </Check>
        );
      })}
    </Card>
  );
}
