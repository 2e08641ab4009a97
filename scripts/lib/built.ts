import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Coldplate } from '../../web/package/types';

/** The package as it was last built. */
export async function loadBuilt(locale = 'en'): Promise<Coldplate> {
  return (await import(pathToFileURL(resolve('dist/package/node.js')).href)).load({ locale });
}
