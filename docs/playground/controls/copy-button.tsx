import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { say } from "./words.js";

const SHOWN_FOR_MS = 2000;

export function CopyButton({ label, text }: { label: string; text: () => string }): VNode {
  const [outcome, setOutcome] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => setOutcome(""), SHOWN_FOR_MS);
    return () => clearTimeout(timer);
  }, [outcome]);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text());
      setOutcome(say.copied);
    } catch {
      // A page that is not served securely has no clipboard.
      prompt(say.copyThis, text());
    }
  };
  return (
    <button type="button" aria-live="polite" onClick={copy}>
      {outcome || label}
    </button>
  );
}
