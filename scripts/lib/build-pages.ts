// Writes one language's pages and sheets, and its offline forms, using the package that has just been built.
import { readdir, readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import type { Browser } from 'playwright-core';
import sharp from 'sharp';
import type { Exhibit } from '../../web/package/types';
import { embeddingPage, examplePages } from '../../web/site/embedding-page';
import { guideBody } from '../../web/site/guide';
import { joined } from '../../web/site/joined';
import { licencesPage } from '../../web/site/licences-page';
import type { Driven, ExhibitProse, Museum, Reading, Variant } from '../../web/site/museum';
import { allPages } from '../../web/site/pages';
import { webManifest, wholePage } from '../../web/site/shell';
import { findChromium, launch } from './browser';
import { writeOneFile, writeServiceWorker } from './build-offline';
import { writeStills } from './build-pictures';
import { writeScorm } from './build-scorm';
import { writeSheets } from './build-sheets';
import { loadBuilt } from './built';
import { bundleOneFile } from './bundle';
import { startFolder } from './languages/folder';
import { builtLanguage } from './languages/tables';
import { language, readSiteFile, siteFolder, writeSiteFile } from './site-files';

async function readJson<T>(path: string): Promise<T> {
  return JSON.parse(await readFile(path, 'utf8'));
}

const { tables, inEnglish } = builtLanguage(language.id);
const readPage = async <Page>(path: string): Promise<Page> =>
  joined(await readJson(`assets/content/${path}`), tables[path.replace('.json', '')]);

function variantsOf({ id, title, parts, variants }: Exhibit, prose: ExhibitProse): Variant[] {
  type Own = { title?: string; parts?: Record<string, object> };
  const { when = {} } = tables[`exhibits/${id}`] as { when?: Record<string, Own> };
  return variants.map((variant) => ({
    id: variant,
    title: when[variant]?.title ?? title,
    hook: prose.when?.[variant]?.hook ?? prose.hook,
    howBig: prose.when?.[variant]?.how_big ?? prose.how_big,
    parts: parts.map((part) => ({ ...part, ...when[variant]?.parts?.[part.id] })),
  }));
}

const quick = process.argv.includes('--quick');
const wasmFolder = `build/${quick ? 'wasm-quick' : 'wasm'}/wasm`;

async function partsHeights(ids: string[]): Promise<Record<string, number>> {
  const heights = ids.map(async (id) => [
    id,
    (await sharp(`${siteFolder}/pictures/${id}-parts.webp`).metadata()).height,
  ]);
  return Object.fromEntries(await Promise.all(heights));
}

async function gather(browser: Browser | undefined): Promise<Museum> {
  const coldplate = await loadBuilt(language.id);
  const exhibits = coldplate.exhibits().map(async (exhibit) => {
    const prose = await readPage<ExhibitProse>(`pages/exhibits/${exhibit.id}.json`);
    return { ...exhibit, ...prose, kinds: variantsOf(exhibit, prose) };
  });
  const labs = coldplate.labs().map(async (lab) => {
    const { drives } = await readJson<{ drives?: Driven }>(`assets/content/labs/${lab.id}.json`);
    const { hook, driven } = tables[`labs/${lab.id}`] as { hook: string; driven: string };
    return { ...lab, hook, ...(drives && { drives: { ...drives, caption: driven } }) };
  });
  const stories = coldplate.stories().map(async (story) => ({
    ...story,
    lab: (await readJson<{ lab: string }>(`assets/content/stories/${story.id}.json`)).lab,
  }));
  const readings = (await readdir('assets/content/reading')).map(async (name) => ({
    id: basename(name, '.json'),
    ...(await readPage<Reading>(`reading/${name}`)),
  }));
  return {
    coldplate,
    exhibits: await Promise.all(exhibits),
    labs: await Promise.all(labs),
    stories: await Promise.all(stories),
    lessons: coldplate.lessons().map((ready) => ({ ...ready, lesson: { ...ready.lesson, version: 2 } })),
    quiz: await readPage('pages/quiz.json'),
    glossary: await readPage('pages/glossary.json'),
    readings: (await Promise.all(readings)).sort((a, b) => a.order - b.order),
    partsHeights: await partsHeights(coldplate.exhibits().map(({ id }) => id)),
    isInEnglish: (subject) => inEnglish.includes(subject),
    hasPdfs: browser !== undefined,
    inOneFile: false,
  };
}

const chromium = !quick && findChromium() ? await launch() : undefined;
if (language.folder) await startFolder(wasmFolder);
await bundleOneFile(wasmFolder);
const museum = await gather(chromium);
await writeStills(museum.coldplate);
const guides = museum.lessons.map((ready) => ({
  path: `lessons/${ready.id}.html`,
  title: ready.lesson.title,
  description: ready.hook,
  body: guideBody(ready, museum.coldplate.questions({ lesson: ready.lesson })),
}));
const licences = licencesPage(`${await readSiteFile('licences.txt')}`);
for (const page of [...allPages(museum), embeddingPage(), licences]) await writeSiteFile(page.path, wholePage(page));
for (const [path, text] of examplePages()) await writeSiteFile(path, text);
await writeSiteFile('manifest.webmanifest', webManifest());
await writeSheets(museum, guides, chromium);
await chromium?.close();
await writeOneFile(museum, [...guides, licences]);
await writeServiceWorker(museum);
await writeScorm(museum);
