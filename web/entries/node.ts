import { readFile } from 'node:fs/promises';
import { loadFrom } from '../package/api';
import type { Coldplate } from '../package/types';

export async function load(): Promise<Coldplate> {
  return loadFrom(
    readFile(new URL('./coldplate-core.wasm', import.meta.url)),
    readFile(new URL('./coldplate-extras.wasm', import.meta.url)),
    readFile(new URL('./coldplate-en-all.json', import.meta.url)),
  );
}
