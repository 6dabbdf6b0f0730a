import type { Locale } from "mahjong-scoring";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { VIEWS, type View } from "../state/link.js";
import type { Store } from "../state/store.js";
import { TABLE_IDS, tableName } from "../state/table.js";
import { chooseLocale, LOCALE_NAMES, LOCALES, locale } from "../words/locale.js";
import { say } from "./words.js";

export function Header({ store }: { store: Store }): VNode {
  const { table, view } = store;
  const nameOf = (page: View): string => (page === "rules" && table.ruleset.card ? say.cardAndRules : say[page]);
  const [language, title] = [locale(), `${nameOf(view)} · mahjong-scoring`];
  // Setting the language restyles the whole page, even where it is the same.
  useLayoutEffect(() => {
    document.documentElement.lang = language;
    document.title = title;
  }, [language, title]);
  return (
    <header>
      <h1>mahjong-scoring</h1>
      <label class="table-picker">
        <span>{say.table}</span>
        <select value={table.id} onChange={(event) => store.pickTable(event.currentTarget.value)}>
          {TABLE_IDS.map((id) => (
            <option key={id} value={id}>
              {id === table.id ? table.name : tableName(id)}
            </option>
          ))}
        </select>
      </label>
      <label class="language">
        <span aria-hidden="true">文A</span>
        <select
          aria-label={say.language}
          value={locale()}
          onChange={(event) => chooseLocale(event.currentTarget.value as Locale)}
        >
          {LOCALES.map((each) => (
            <option key={each} value={each} lang={each}>
              {LOCALE_NAMES[each]}
            </option>
          ))}
        </select>
      </label>
      <nav aria-label={say.pages}>
        {VIEWS.map((each) => (
          <button key={each} type="button" aria-current={each === view && "page"} onClick={() => store.show(each)}>
            {nameOf(each)}
          </button>
        ))}
      </nav>
    </header>
  );
}
