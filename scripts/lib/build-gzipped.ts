import { gzipAsync } from '@gfx/zopfli';
import { besideScript, readSiteFile, writeSiteFile } from './site-files';

/** Zopfli's gzip is 5% smaller than zlib's, but takes seconds. */
export const tightlyGzipped = (bytes: Uint8Array): Promise<Uint8Array> => gzipAsync(bytes, { numiterations: 3 });

/** For the classroom server and the one file. */
export async function writeGzipped(): Promise<void> {
  const bulky = (await besideScript()).filter((name) => /-(core|extras|stage|machines)\.wasm$|-all\.json$/.test(name));
  for (const name of bulky) await writeSiteFile(`${name}.gz`, await tightlyGzipped(await readSiteFile(name)));
}
