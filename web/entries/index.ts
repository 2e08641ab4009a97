import strings from 'package:strings';
import { languageFor, loadFrom } from '../package/api';
import { fetchBytes } from '../package/fetch';
import type { Coldplate, LoadOptions } from '../package/types';

export type * from '../package/types';

export async function load(options?: LoadOptions): Promise<Coldplate> {
  const { id } = languageFor(options);
  return loadFrom(
    fetchBytes(new URL('./coldplate-core.wasm', import.meta.url)),
    fetchBytes(new URL('./coldplate-extras.wasm', import.meta.url)),
    fetchBytes(strings[id] as URL),
  );
}
