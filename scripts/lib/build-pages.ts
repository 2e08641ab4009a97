// Writes the site's pages, pictures and sheets, using the package that has just been built.
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import { cataloguePage } from '../../web/site/catalogue-page';
import { exhibitPage } from '../../web/site/exhibit-page';
import { homePage } from '../../web/site/home-page';
import { labPage } from '../../web/site/lab-page';
import type { ExhibitProse, Museum, Reading } from '../../web/site/museum';
import { levels, sheetPath } from '../../web/site/pieces';
import { readingPages } from '../../web/site/reading-pages';
import { wholePage } from '../../web/site/shell';
import { findChromium, launch } from './browser';
import { loadBuilt } from './built';
import { licences } from './licences';

async function readJson<T>(path: string): Promise<T> {
  return JSON.parse(await readFile(path, 'utf8'));
}

async function write(path: string, content: string | Buffer): Promise<void> {
  await mkdir(dirname(`dist/site/${path}`), { recursive: true });
  await writeFile(`dist/site/${path}`, content);
}

async function gather(): Promise<Museum> {
  const coldplate = await loadBuilt();
  const exhibits = coldplate.exhibits().map(async (exhibit) => ({
    ...exhibit,
    ...(await readJson<ExhibitProse>(`assets/text/pages/exhibits/${exhibit.id}.json`)),
  }));
  const readings = (await readdir('assets/text/reading')).map(async (name) => ({
    id: basename(name, '.json'),
    ...(await readJson<Reading>(`assets/text/reading/${name}`)),
  }));
  return {
    coldplate,
    exhibits: await Promise.all(exhibits),
    labs: coldplate.labs(),
    readings: (await Promise.all(readings)).sort((a, b) => a.order - b.order),
    hasPdfs: findChromium() !== undefined,
  };
}

async function writePictures({ coldplate, exhibits, labs }: Museum): Promise<void> {
  for (const { id } of exhibits) {
    const parts = { view: 'exploded', labels: true, width: 600, height: 640 } as const;
    await write(`pictures/${id}.svg`, coldplate.drawing(id));
    await write(`pictures/${id}-parts.svg`, coldplate.drawing(id, parts));
    await write(`pictures/${id}-line.svg`, coldplate.drawing(id, { ...parts, height: 480, style: 'line' }));
  }
  for (const { id } of labs) await write(`pictures/${id}.svg`, coldplate.chart(id));
}

async function writeSheets({ coldplate, exhibits, labs, hasPdfs }: Museum): Promise<void> {
  const browser = hasPdfs ? await launch() : undefined;
  if (!browser)
    console.warn('Chromium was not found, so there are no PDFs. The site links the printable pages instead.');
  const page = await browser?.newPage();
  const faces = Object.entries({ regular: 400, bold: 600 }).map(async ([name, weight]) => {
    const font = await readFile(`dist/site/text-${name}.woff2`, 'base64');
    return `@font-face{font-family:"Coldplate Text";font-weight:${weight};src:url(data:font/woff2;base64,${font})}`;
  });
  const fonts = (await Promise.all(faces)).join('');

  for (const subject of [...exhibits.map(({ id }) => ({ exhibit: id })), ...labs.map(({ id }) => ({ lab: id }))]) {
    for (const level of levels) {
      const path = sheetPath(Object.values(subject)[0] as string, level);
      const sheet = coldplate.sheet({ ...subject, level, answers: true });
      // The site's copy links its styles, which a strict content security policy requires.
      await write(`${path}.html`, sheet.replace(/<style>.*<\/style>/s, '<link rel="stylesheet" href="../sheet.css">'));
      if (!page) continue;
      await page.setContent(sheet.replace('<style>', `<style>${fonts}`));
      await page.evaluate(() => document.fonts.ready);
      await write(`${path}.pdf`, await page.pdf({ format: 'A4', tagged: true }));
    }
  }
  await browser?.close();
}

const museum = await gather();
const pages = [
  homePage(museum),
  cataloguePage(museum),
  ...museum.exhibits.map((exhibit) => exhibitPage(museum, exhibit)),
  ...museum.labs.map((lab) => labPage(museum, lab)),
  ...readingPages(museum),
];
for (const page of pages) await write(page.path, wholePage(page));
await write('licences.txt', await licences());
await writePictures(museum);
await writeSheets(museum);
