/** For a button that another takes the place of when it is pressed. The second of two quick taps would land on that. */
export function once(act: () => void): (event: MouseEvent) => void {
  return ({ detail }) => {
    if (detail <= 1) act();
  };
}
