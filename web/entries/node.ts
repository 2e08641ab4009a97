import { readFile } from 'node:fs/promises';
import { loadFrom } from '../package/api';
import type { Coldplate } from '../package/types';

export async function load(): Promise<Coldplate> {
  return loadFrom(await readFile(new URL('./coldplate-core.wasm', import.meta.url)));
}
