// The pictures of the models, which every language's pages share.
import { existsSync } from 'node:fs';
import { findChromium, launch } from './browser';
import { writePictures } from './build-pictures';
import { loadBuilt } from './built';
import { siteFolder } from './site-files';

const quick = process.argv.includes('--quick');
const coldplate = await loadBuilt();
// They take longer than all the rest, so a quick build uses those that are there.
if (!quick || !coldplate.exhibits().every(({ id }) => existsSync(`${siteFolder}/pictures/${id}-parts.webp`))) {
  const chromium = !quick && findChromium() ? await launch() : undefined;
  if (!chromium && !quick)
    console.warn(
      'Chromium was not found, so the site shows drawings in place of pictures, and links printable pages in place of PDFs.',
    );
  await writePictures(coldplate, chromium);
  await chromium?.close();
}
