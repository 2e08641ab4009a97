import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import { pageWords } from '../../web/words/fill';
import { localeIds } from './languages/texts';

export const packageFolder = 'dist/package';
export const siteFolder = 'dist/site';
/** The language whose pages this script was bundled for. */
export const { language } = pageWords;
export const pagesFolder = `${siteFolder}/${language.folder}`;
/** From those pages to the widgets' files. */
export const sharedPath = (name: string): string => (language.folder ? `../${name}` : name);
/** As in wasm/CMakeLists.txt. */
export const binaries = ['controls', 'labs', 'stage', 'stories', 'core'];

/** What coldplate.js may fetch. */
export const besideScript = async (): Promise<string[]> =>
  (await readdir(packageFolder)).filter((name) => /^coldplate[-.].*(wasm|woff2|css|json|js)$/.test(name)).sort();

/** Leaves an equal file alone, so that what is built from it is not built again. */
export async function writeIfChanged(path: string, text: string): Promise<void> {
  if (text === (await readFile(path, 'utf8').catch(() => undefined))) return;
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, text);
}

export const readSiteFile = (path: string): Promise<Buffer> => readFile(pagesFolder + path);

export async function writeSiteFile(path: string, content: string | Uint8Array): Promise<void> {
  await mkdir(dirname(pagesFolder + path), { recursive: true });
  await writeFile(pagesFolder + path, content);
}

export const languageOfFile = (name: string): string | undefined =>
  localeIds().find((id) => new RegExp(`^coldplate-${id}-.*\\.(json|woff2)$`).test(name));

/** What a visitor can reach in this language. The drawings and the inline scripts are for other sites, and a .gz is for a server. */
export async function visitedFiles(): Promise<string[]> {
  const entries = await readdir(pagesFolder, { recursive: true, withFileTypes: true });
  const all = entries
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => relative(pagesFolder, join(parentPath, name)));
  const shared = [...(await besideScript()), 'coldplate.js'];
  const ids = localeIds();
  const own = all.filter((path) => !shared.includes(path) && !ids.includes(path.split('/')[0] as string));
  return [...own, ...shared.filter((name) => (languageOfFile(name) ?? language.id) === language.id).map(sharedPath)]
    .filter((path) => !/^(pictures.*(\.svg|-line\.webp)|coldplate-inline.*\.js|sw\.js|.*\.gz)$/.test(path))
    .sort();
}

/** What a kiosk needs of the other languages. */
export const otherLanguagesFiles = async (): Promise<string[]> =>
  (await besideScript())
    .filter((name) => (languageOfFile(name) ?? language.id) !== language.id && /(-all\.json|woff2)$/.test(name))
    .map(sharedPath);
