import { mkdir, writeFile } from "node:fs/promises";
import { dirname } from "node:path";

export async function write(path: string, text: string): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, `${text}\n`);
}

export function writeJson(path: string, data: unknown): Promise<void> {
  return write(path, JSON.stringify(data, undefined, 2));
}
