// Two ways to take the museum offline: one page, and a service worker.
import { createHash } from 'node:crypto';
import { mkdir, writeFile } from 'node:fs/promises';
import sharp from 'sharp';
import type { Museum } from '../../web/site/museum';
import { oneFile } from '../../web/site/one-file';
import { gapFor, oneFileName, oneFileShellName } from '../../web/site/one-file-names';
import { allPages } from '../../web/site/pages';
import { levels, sheetPath, subjectsOf } from '../../web/site/pieces';
import type { Page } from '../../web/site/shell';
import { pictured, stillPath } from '../../web/site/story-page';
import { largerFile } from '../../web/worker/larger-files';
import { fontFaces } from './build-sheets';
import { packed, readPart } from './bundle';
import {
  besideScript,
  language,
  languageOfFile,
  otherLanguagesFiles,
  readSiteFile,
  sharedPath,
  visitedFiles,
  writeSiteFile,
} from './site-files';

/** It has to stay under 3 MB with a lesson inside. */
const mostBytes = 2_960_000;

async function oneFileText(museum: Museum, more: Page[], scale: number): Promise<string> {
  const paths = museum.exhibits.flatMap(({ id }) => [`pictures/${id}.webp`, `pictures/${id}-parts.webp`]);
  const stills = museum.stories.flatMap(({ id }) =>
    pictured(museum.coldplate.story(id).chapters).map((chapter) => stillPath(id, chapter.id)),
  );
  const pictures = [...paths, ...stills].map(async (path) => {
    const smaller = await sharp(await readSiteFile(path))
      .resize({ height: Math.round(scale * (stills.includes(path) ? 190 : 520)) })
      .webp({ quality: 45, alphaQuality: 80, effort: 6 })
      .toBuffer();
    return [path, `data:image/webp;base64,${smaller.toString('base64')}`];
  });
  const icon = ['icon.svg', `data:image/svg+xml;base64,${(await readSiteFile('icon.svg')).toString('base64')}`];
  const linked = `${await readSiteFile('site.css')}${await readSiteFile('sheet.css')}`;
  return oneFile({
    pages: [...allPages({ ...museum, inOneFile: true, hasPdfs: false }), ...more],
    script: await readPart('one-file-start.js'),
    styles: (await fontFaces()) + linked.replace(/@font-face\{[^}]*\}/g, ''),
    pictures: Object.fromEntries([icon, ...(await Promise.all(pictures))]),
  });
}

export async function writeOneFile(museum: Museum, more: Page[]): Promise<void> {
  let text = '';
  // A language that takes more bytes has smaller pictures.
  for (const scale of [1, 0.85, 0.7, 0.55]) {
    text = await oneFileText(museum, more, scale);
    if (Buffer.byteLength(text) <= mostBytes) break;
  }
  await mkdir(`dist/${language.folder}`, { recursive: true });
  await writeFile(`dist/${language.folder}${oneFileName}`, text);
  // The builder saves a lesson into this copy.
  await writeSiteFile(oneFileName, text);
  let shell = text;
  for (const name of (await besideScript()).filter(
    (each) => !largerFile(each) && (languageOfFile(each) ?? language.id) === language.id,
  ))
    shell = shell.replace((await packed(name)).toString('base64'), gapFor(sharedPath(name)));
  await writeSiteFile(oneFileShellName, shell);
}

/** Where an installed copy goes for each ready-made sheet and guide, by its path with no extension. */
function standIns(museum: Museum): Record<string, string> {
  const subjects = subjectsOf(museum).flatMap(([kind, id]) =>
    levels.map((level) => [sheetPath(id, level), `sheet.html#${kind}=${id}&level=${level}&version=2`]),
  );
  const ready = museum.lessons.flatMap(({ id }) => [
    [`sheets/${id}`, `sheet.html#v=2&ready=${id}`],
    [`lessons/${id}`, `lessons/${id}.html`],
  ]);
  return Object.fromEntries([...subjects, ...ready]);
}

/** The rest is most of the site's weight, and can be made on the device. */
const isInstalled = (path: string): boolean =>
  !/^sheets\/|\.pdf$/.test(path) && path !== oneFileName && !largerFile(path);

async function entryFor(url: string): Promise<object> {
  const content = await readSiteFile(url);
  const digest = createHash('sha256').update(content).digest();
  const revision = digest.toString('hex').slice(0, 12);
  if (!url.endsWith('.html')) return { url, revision, integrity: `sha256-${digest.toString('base64')}` };
  // Some static hosts rewrite the links in a page, which would fail an integrity check for ever.
  await writeSiteFile(url, `${content}`.replace(/<html( data-revision="\w+")?/, `<html data-revision="${revision}"`));
  return { url, revision };
}

export async function writeServiceWorker(museum: Museum): Promise<void> {
  const given = {
    COLDPLATE_FILES: await Promise.all((await visitedFiles()).filter(isInstalled).map(entryFor)),
    COLDPLATE_OTHER_LANGUAGES: await Promise.all((await otherLanguagesFiles()).map(entryFor)),
    COLDPLATE_STAND_INS: standIns(museum),
  };
  const lines = Object.entries(given).map(([name, value]) => `const ${name}=${JSON.stringify(value)};\n`);
  await writeSiteFile('sw.js', lines.join('') + (await readPart('sw.js')));
}
