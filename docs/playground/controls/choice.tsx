import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";

interface ChoiceProps<T> {
  label: string;
  value: T | undefined;
  options: readonly T[];
  onChange(value: NoInfer<T>): void;
  nameOf?(option: T): string;
  isOff?(option: T): boolean;
  /** Only a screen reader is told the label. */
  quiet?: boolean;
}

/** One of a few options, each a tap away. */
export function Choice<T extends string>(props: ChoiceProps<T>): VNode {
  const { label, value, options, onChange, nameOf = String, isOff, quiet } = props;
  const group = useId();
  return (
    <fieldset class="choice">
      <legend class={quiet ? "unseen" : undefined}>{label}</legend>
      <div>
        {options.map((option) => (
          <label key={option}>
            <input
              type="radio"
              name={group}
              checked={option === value}
              disabled={option !== value && isOff?.(option)}
              onChange={() => onChange(option)}
            />
            <span>{nameOf(option)}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** What was chosen is always shown, even where it can no longer be chosen, so that it can be put right. */
export function withChosen<T extends string>(options: readonly T[], chosen: readonly T[]): T[] {
  return [...new Set([...options, ...chosen.filter(Boolean)])];
}

interface SelectProps<T> extends Pick<ChoiceProps<T>, "label" | "options" | "onChange"> {
  value: T;
  nameOf(option: T): string;
}

/** One of many options, or of options with long names. */
export function Select<T extends string>({ label, value, onChange, options, nameOf }: SelectProps<T>): VNode {
  return (
    <label class="field">
      <span>{label}</span>
      <select value={value} onChange={({ currentTarget }) => onChange(currentTarget.value as T)}>
        {withChosen(options, [value]).map((option) => (
          <option key={option} value={option}>
            {nameOf(option)}
          </option>
        ))}
      </select>
    </label>
  );
}

interface CheckProps {
  checked: boolean;
  onChange(checked: boolean): void;
  children: ComponentChildren;
  disabled?: boolean;
}

export function Check({ checked, onChange, children, disabled }: CheckProps): VNode {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={checked}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span>{children}</span>
    </label>
  );
}
