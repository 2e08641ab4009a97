// The SCORM packages: the whole site, and one for each ready lesson.
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { posix } from 'node:path';
import site from '../../assets/strings/en/pages/site.json';
import { lessonPackage, scormPackage } from '../../web/scorm/package';
import { carrying } from '../../web/site/carried-lesson';
import { platformId } from '../../web/site/live/platform';
import type { Museum } from '../../web/site/museum';
import { oneFileName, oneFileShellName } from '../../web/site/one-file-names';
import { rootOf } from '../../web/site/shell';
import { readPart } from './bundle';
import { language, readSiteFile, visitedFiles } from './site-files';

async function writeWholeSite(script: string): Promise<void> {
  const files: Record<string, Uint8Array> = {};
  for (const path of await visitedFiles()) {
    if (path === oneFileShellName) continue;
    const content = await readSiteFile(path);
    // In place of the manifest, since a platform keeps its own copy and must not be handed a service worker.
    const page = (): string =>
      `${content}`
        .replace(/<link rel="manifest"[^>]*>/, `<script src="${rootOf(language.folder + path)}scorm.js"></script>`)
        .replace(/<details class="language-menu">.*?<\/details>/, '');
    // The package is laid out as the site is, so a language's pages lie in their folder.
    files[posix.join(language.folder, path)] =
      path.endsWith('.html') && path !== oneFileName ? Buffer.from(page()) : content;
  }
  if (language.folder)
    files['index.html'] = Buffer.from(
      `<!doctype html><meta http-equiv="refresh" content="0;url=${language.folder}index.html">`,
    );
  await writeFile(
    `dist/${language.folder}coldplate-scorm.zip`,
    scormPackage({ id: 'coldplate', title: site.home.title, script }, files),
  );
}

export async function writeScorm({ coldplate, lessons }: Museum): Promise<void> {
  const script = await readPart('scorm.js');
  await writeWholeSite(script);
  const museum = await readFile(`dist/${language.folder}${oneFileName}`, 'utf8');
  await mkdir(`dist/${language.folder}scorm`, { recursive: true });
  for (const { id, lesson } of lessons) {
    const undrawn = { lesson, figures: false };
    const page = carrying(museum, coldplate.share(lesson).file, coldplate.questions(undrawn));
    await writeFile(
      `dist/${language.folder}scorm/${id}.zip`,
      lessonPackage({ id: platformId(lesson), title: lesson.title, script }, page),
    );
  }
}
