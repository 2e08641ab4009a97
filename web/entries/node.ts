import { readFile } from 'node:fs/promises';
import strings from 'package:strings';
import { languageFor, loadFrom } from '../package/api';
import type { Coldplate, LoadOptions } from '../package/types';

export async function load(options?: LoadOptions): Promise<Coldplate> {
  const { id } = languageFor(options);
  return loadFrom(
    readFile(new URL('./coldplate-core.wasm', import.meta.url)),
    readFile(new URL('./coldplate-extras.wasm', import.meta.url)),
    readFile(strings[id] as URL),
  );
}
