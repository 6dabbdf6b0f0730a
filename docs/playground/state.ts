// The page's whole state is its controls' values, kept in the URL's fragment so that no server ever sees it.

export type State = URLSearchParams;

export const EXAMPLES: Readonly<Record<string, string>> = {
  "Half flush": "tiles=123m 456m 789m 33z [777z]&win=3z&from=west&seat=south&round=east&bonus=1f&extra=222m",
  "A feeder pays for all": "tiles=123m 99p [555z] [666z] [777z@east]&win=9p&from=wall&seat=south&round=east&extra=456s",
  "Ping Hu": "tiles=123456m 123p 45699s&win=4s&from=west&seat=south&round=east&extra=789p",
  "17 tiles": "tiles=112233m 123p 123789s 99s&win=9s&from=wall&seat=east&round=south&bonus=15f&streak=2",
  American: "tiles=33m J 7777s 777z [444p J]&win=7s&from=north&seat=east&round=east",
};

type Control = HTMLInputElement | HTMLSelectElement;

function listControls(): Control[] {
  return [...document.querySelectorAll<Control>("main [name]")];
}

function isCheckbox(control: Control): control is HTMLInputElement {
  return control.type === "checkbox";
}

export function stateOfControls(): State {
  const isSet = (control: Control): boolean => (isCheckbox(control) ? control.checked : control.value !== "");
  return new URLSearchParams(
    listControls()
      .filter(isSet)
      .map(({ name, value }) => [name, value]),
  );
}

export function showInControls(state: State): void {
  for (const control of listControls()) {
    if (isCheckbox(control)) control.checked = state.getAll(control.name).includes(control.value);
    else control.value = state.get(control.name) ?? "";
  }
}

export function stateOfUrl(): State {
  return new URLSearchParams(location.hash.slice(1) || Object.values(EXAMPLES)[0]);
}

export function saveInUrl(state: State): void {
  history.replaceState(null, "", `#${state}`);
}

/** What is no number is passed on as typed, for the library to refuse with its own message. */
export function numberIn(state: State, name: string): number | string | undefined {
  const text = state.get(name)?.trim();
  return text ? (/^\d+$/.test(text) ? Number(text) : text) : undefined;
}
