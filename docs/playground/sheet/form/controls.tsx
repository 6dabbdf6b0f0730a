// The controls that the sheet's forms share.

import type { Suit } from "mahjong-scoring";
import type { VNode } from "preact";
import { Check, Choice, Select, withChosen } from "../../controls/choice.js";
import { Field } from "../../controls/field.js";
import { SUITS } from "../../state/draft.js";
import { toggled } from "../../state/lists.js";
import { names } from "../../words/locale.js";
import { partyName } from "../words.js";
import { readNumber } from "./typed.js";
import { say } from "./words.js";

interface Props<T> {
  label: string;
  value: T;
  onChange(value: T): void;
}

export function Who({
  options,
  not = [],
  ...props
}: Props<string> & { options: readonly string[]; not?: readonly string[] }): VNode {
  return (
    <Choice
      {...props}
      options={withChosen(options, [props.value])}
      nameOf={partyName}
      isOff={(name) => not.includes(name)}
    />
  );
}

/** `fixed` are ticked for the player, by what the sheet already knows. */
export function Checks<T extends string>(
  props: Props<readonly T[]> & { options: readonly T[]; nameOf(option: T): string; fixed?: readonly T[] },
): VNode | null {
  const { label, value, onChange, nameOf, fixed = [] } = props;
  const options = withChosen(props.options, value);
  if (options.length === 0) return null;
  return (
    <fieldset class="checks">
      <legend>{label}</legend>
      {options.map((option) => (
        <Check
          key={option}
          checked={value.includes(option) || fixed.includes(option)}
          disabled={fixed.includes(option)}
          onChange={(on) => onChange(toggled(value, option, on))}
        >
          {nameOf(option)}
        </Check>
      ))}
    </fieldset>
  );
}

export function Whole({ label, value, onChange, usual }: Props<string> & { usual?: string }): VNode {
  return (
    <Field
      numeric
      label={label}
      value={value}
      placeholder={usual}
      fault={readNumber(value).fault}
      onInput={(text) => onChange(text)}
    />
  );
}

export function VoidSuit(props: Omit<Props<Suit | "">, "label">): VNode {
  const { fields, suits } = names();
  return (
    <Select<Suit | "">
      {...props}
      label={fields.voidSuit}
      options={["", ...SUITS]}
      nameOf={(suit) => (suit ? suits[suit] : say.notSaid)}
    />
  );
}
