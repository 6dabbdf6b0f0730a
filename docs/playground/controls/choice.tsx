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
