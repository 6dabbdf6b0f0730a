import { ScoringError } from "mahjong-scoring";

export type Attempt<T> = { value: T; error?: undefined } | { value?: undefined; error: ScoringError };

/** Calls the library, and returns its refusal in place of throwing it. Any other error is a fault of the page. */
export function attempt<T>(call: () => T): Attempt<T> {
  try {
    return { value: call() };
  } catch (error) {
    if (error instanceof ScoringError) return { error };
    throw error;
  }
}
