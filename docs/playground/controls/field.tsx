import type { ComponentChildren, VNode } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { typedNumber } from "../state/json.js";
import { say } from "../state/words.js";

interface FieldProps {
  label: string;
  value: string;
  /** `replaced` is true when all the old text went at once. */
  onInput(text: string, replaced: boolean): void;
  fault?: string;
  placeholder?: string;
  numeric?: boolean;
  /** Only a screen reader is told the label. */
  quiet?: boolean;
  /** Shown beside the text. */
  children?: ComponentChildren;
}

/** A line of text, flagged with its fault if it has one. */
export function Field({ label, value, onInput, fault, placeholder, numeric, quiet, children }: FieldProps): VNode {
  const id = useId();
  const wasAllSelected = useRef(false);
  return (
    <div class="field">
      <label for={id} class={quiet ? "unseen" : undefined}>
        {label}
      </label>
      <div>
        <input
          id={id}
          type="text"
          value={value}
          placeholder={placeholder}
          inputMode={numeric ? "numeric" : undefined}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          aria-invalid={fault !== undefined}
          aria-describedby={fault && `${id}-fault`}
          onBeforeInput={({ currentTarget: { selectionStart, selectionEnd, value: old } }) => {
            wasAllSelected.current = old !== "" && selectionStart === 0 && selectionEnd === old.length;
          }}
          onInput={(event) => onInput(event.currentTarget.value, wasAllSelected.current)}
        />
        {children}
      </div>
      {fault && (
        <p id={`${id}-fault`} class="fault">
          {fault}
        </p>
      )}
    </div>
  );
}

interface NumberProps extends Pick<FieldProps, "label" | "quiet" | "fault"> {
  value: unknown;
  /** What holds while the field is empty. */
  usual?: number | string;
  onChange(value: number | undefined): void;
}

function numberFault(value: unknown): string | undefined {
  return typeof value === "string" ? say.notWhole : undefined;
}

export function NumberField({ value, usual, fault, onChange, ...rest }: NumberProps): VNode {
  // Text that means this number stays as typed. Writing it afresh would move the caret and upset an input method.
  const [typed, setTyped] = useState("");
  const written = typeof value === "number" || typeof value === "string" ? String(value) : "";
  return (
    <Field
      {...rest}
      numeric
      value={typedNumber(typed) === value ? typed : written}
      placeholder={usual?.toString()}
      fault={numberFault(value) ?? fault}
      onInput={(text) => {
        setTyped(text);
        onChange(typedNumber(text));
      }}
    />
  );
}
