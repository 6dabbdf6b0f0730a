/** A game that was stored while a kong did not yet spoil Heavenly Hand. The last tile written is the winning one. */
export function heavenlyWithKong(tiles: string, ...events: string[]): string {
  const hand = `{tiles:"${tiles}", winningTile:${tiles.slice(-2)}, events:[${["first-turn", ...events]}]}`;
  return `ledger {format:1, players:[a,b,c,d], entries:[{type:win, from:wall, winners:[{player:a, hand:${hand}}]}]}`;
}
