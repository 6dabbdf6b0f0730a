/** For a button that goes away when it is pressed: the second tap of a quick two would land on the next in its list. */
export function once(act: () => void): (event: MouseEvent) => void {
  return ({ detail }) => {
    if (detail <= 1) act();
  };
}
