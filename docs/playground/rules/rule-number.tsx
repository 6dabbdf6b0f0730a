import type { VNode } from "preact";
import { NumberField } from "../controls/field.js";
import type { Path, RulesProps } from "./house.js";
import { say } from "./words.js";

interface RuleNumberProps {
  rules: RulesProps;
  label: string;
  path: Path;
  /** What holds while the field is empty. */
  usual?: number | string;
  quiet?: boolean;
  /** In place of setting the value at `path`. */
  change?(value: number | undefined): [path: Path, value: unknown];
}

/** A number in the house rules, flagged if the library finds fault with it. */
export function RuleNumber({ rules: { table, get, set }, path, change, ...rest }: RuleNumberProps): VNode {
  const name = path.join(" ");
  const isFaulty = table.houseFaults.some((fault) => fault.path.match(/[^.[\]"]+/g)?.join(" ") === name);
  const value = get(...path);
  return (
    <NumberField
      {...rest}
      value={value === "limit" ? undefined : value}
      fault={isFaulty ? say.notAllowed : undefined}
      onChange={(next) => {
        const [at, changed] = change?.(next) ?? [path, next];
        set(at, changed, name);
      }}
    />
  );
}
