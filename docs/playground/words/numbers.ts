// Amounts as the page writes them. All four languages group digits alike.

export function amount(value: number): string {
  return value.toLocaleString("en");
}

export function signed(value: number): string {
  return value === 0 ? "0" : (value > 0 ? "+" : "−") + amount(Math.abs(value));
}
