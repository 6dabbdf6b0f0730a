import { handSvg } from "mahjong-scoring/pictures";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { attempt } from "../state/attempt.js";
import { locale } from "../words/locale.js";

/** The library draws it from tiles that it has read, so none of a player's text is in it. */
export function HandPicture({ hand }: { hand: Parameters<typeof handSvg>[0] }): VNode | null {
  const { value } = useMemo(() => attempt(() => handSvg(hand, { locale: locale() })), [hand, locale()]);
  return value ? <div class="hand-picture felt" dangerouslySetInnerHTML={{ __html: value }} /> : null;
}
