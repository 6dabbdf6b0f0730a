// Quick checks of a ruleset's values, for the engine to make without the schemas.

import { isObject } from "./freeze.js";

export type Check = (value: unknown) => boolean;

/** Each key that can hold a number must have a check, so that a new one cannot be forgotten. */
type Checks<T> = { [Key in keyof T as Extract<T[Key], number> extends never ? never : Key]-?: Check } & {
  [Key in keyof T]?: Check;
};

export const anything: Check = () => true;
export const integer: Check = Number.isSafeInteger;
export const whole: Check = (value) => integer(value) && (value as number) >= 0;
export const positive: Check = (value) => whole(value) && value !== 0;
export const flag: Check = (value) => typeof value === "boolean";
export const orLimit: Check = (value) => value === "limit" || whole(value);
export const isNull: Check = (value) => value === null;
export const condition: Check = (value) => typeof value === "string" || isObject(value);

export function either(...checks: Check[]): Check {
  return (value) => checks.some((check) => check(value));
}

export function oneOf(...choices: unknown[]): Check {
  return (value) => choices.includes(value);
}

export function each(check: Check): Check {
  return (value) => isObject(value) && Object.values(value).every(check);
}

/** An object that has all of these keys, as whole numbers. */
export function amounts(...keys: string[]): Check {
  return (value) => isObject(value) && keys.every((key) => whole(value[key]));
}

/** An object whose keys pass their checks. All but the `needed` ones may be left out. */
export function fields<T>(checks: Checks<T>, ...needed: (keyof T & string)[]): Check {
  const entries = Object.entries(checks) as [keyof T & string, Check][];
  return (value) =>
    isObject(value) &&
    entries.every(([key, check]) => (value[key] === undefined ? !needed.includes(key) : check(value[key])));
}
