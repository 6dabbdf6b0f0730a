// The marks that pictures are made of. They use attributes only: no id, class or style that a page could clash with or
// forbid, and no text that needs a font.

export const BLACK = "#1e2230";
export const RED = "#c3271f";
export const GREEN = "#16753f";
export const BLUE = "#1f4d9b";
export const IVORY = "#fffdf5";
export const GOLD = "#f0bd33";

/** As short as it can be written, to a hundredth. */
export function short(value: number): number {
  return Math.round(value * 100) / 100;
}

export function filled(colour: string, path: string): string {
  return `<path fill="${colour}" d="${path}"/>`;
}

export function stroked(colour: string, width: number, path: string): string {
  return `<path stroke="${colour}" stroke-width="${short(width)}" d="${path}"/>`;
}

export function placed(x: number, y: number, marks: string, scale = 1): string {
  return `<g transform="translate(${short(x)} ${short(y)})${scale === 1 ? "" : `scale(${scale})`}">${marks}</g>`;
}

/** The path of a circle. */
export function disc(x: number, y: number, radius: number): string {
  const arc = `a${short(radius)} ${short(radius)} 0 1 0 `;
  return `M${short(x - radius)} ${short(y)}${arc}${short(2 * radius)} 0${arc}${short(-2 * radius)} 0`;
}

/** How many pixels a unit takes, unless the page sizes the picture. */
const PIXELS = 4 / 3;

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function picture(width: number, height: number, name: string, language: string, marks: string): string {
  const size = `viewBox="0 0 ${short(width)} ${height}" width="${short(width * PIXELS)}" height="${short(height * PIXELS)}"`;
  const access = `role="img" lang="${language}" aria-label="${escaped(name)}"`;
  const pen = '<g fill="none" stroke="none" stroke-linecap="round" stroke-linejoin="round">';
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} ${access}><title>${escaped(name)}</title>${pen}${marks}</g></svg>`;
}
