import { loadFrom } from '../package/api';
import { fetchBytes } from '../package/fetch';
import type { Coldplate } from '../package/types';

export type * from '../package/types';

export async function load(): Promise<Coldplate> {
  return loadFrom(
    fetchBytes(new URL('./coldplate-core.wasm', import.meta.url)),
    fetchBytes(new URL('./coldplate-extras.wasm', import.meta.url)),
    fetchBytes(new URL('./coldplate-en-all.json', import.meta.url)),
  );
}
