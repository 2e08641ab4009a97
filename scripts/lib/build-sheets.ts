import type { Browser } from 'playwright-core';
import sharp from 'sharp';
import { way_back as words } from '../../assets/strings/en/pages/offline.json';
import { html } from '../../web/sheet/html';
import { paperPage } from '../../web/sheet/page';
import type { Museum } from '../../web/site/museum';
import { folders, levels, sheetPath, subjectsOf } from '../../web/site/pieces';
import type { Page } from '../../web/site/shell';
import { ownFaces } from './fonts';
import { language, readSiteFile, sharedPath, writeSiteFile } from './site-files';

/** The site's copy of a sheet links its styles, which a strict content security policy requires. */
const sheetLinks =
  '<link rel="icon" href="../icon.svg"><link rel="stylesheet" href="../sheet.css"><script defer src="../printable.js"></script>';

/** An installed copy has neither the browser's Back nor its Print. */
const wayBack = (page: string): string =>
  html`<nav class="way-back" aria-label="${words.name}"><a href="../${page}">${words.back}</a><button type="button" hidden>${words.print}</button></nav>`
    .text;

const asAddress = async (font: string): Promise<string> =>
  `data:font/woff2;base64,${(await readSiteFile(font)).toString('base64')}`;

export async function fontFaces(): Promise<string> {
  const faces = Object.entries({ regular: 400, bold: 600 }).map(async ([name, weight]) => {
    return `@font-face{font-family:"Coldplate Text";font-weight:${weight};src:url(${await asAddress(`text-${name}.woff2`)})}`;
  });
  return (await Promise.all(faces)).join('');
}

/** Each sheet and guide as a printable page, and as a PDF of that same page. */
export async function writeSheets(museum: Museum, guides: Page[], browser: Browser | undefined): Promise<void> {
  const { coldplate, lessons } = museum;
  // A4, in CSS pixels.
  const page = await browser?.newPage({ viewport: { width: 794, height: 1123 } });
  const fonts = (await fontFaces()) + (await ownFaces(language.id, (name) => asAddress(sharedPath(name))));
  const write = async (path: string, sheet: string, from = 'teach.html#ready'): Promise<void> => {
    const linked = sheet.replace(/<style>.*?<\/style>/s, sheetLinks).replace('<body>', `<body>${wayBack(from)}`);
    await writeSiteFile(`${path}.html`, linked);
    if (!page) return;
    await page.setContent(sheet.replace('<style>', `<style>${fonts}`));
    await page.evaluate(() => document.fonts.ready);
    await writeSiteFile(`${path}.pdf`, await page.pdf({ format: 'A4', tagged: true }));
  };

  for (const [kind, id] of subjectsOf(museum)) {
    const from = `${folders[kind]}/${id}.html#sheet`;
    for (const level of levels) {
      await write(sheetPath(id, level), coldplate.sheet({ [kind]: id, level, version: 2, answers: true }), from);
      if (!page || level !== 'school') continue;
      const clip = await page.$eval('.sheet', (sheet) => sheet.getBoundingClientRect().toJSON());
      const thumbnail = sharp(await page.screenshot({ clip, fullPage: true, timeout: 0 }));
      await writeSiteFile(
        `pictures/${id}-sheet.webp`,
        await thumbnail.resize(400, 566, { position: 'top' }).webp({ quality: 45, effort: 6 }).toBuffer(),
      );
    }
  }
  for (const { id, lesson } of lessons) await write(`sheets/${id}`, coldplate.sheet({ lesson, answers: true }));
  for (const { path, title, body } of guides) await write(path.replace('.html', ''), paperPage(title, body, language));
  await page?.close();
}
