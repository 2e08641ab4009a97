import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';

export const packageFolder = 'dist/package';
export const siteFolder = 'dist/site';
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

export const readSiteFile = (path: string): Promise<Buffer> => readFile(`${siteFolder}/${path}`);

export async function writeSiteFile(path: string, content: string | Uint8Array): Promise<void> {
  await mkdir(dirname(`${siteFolder}/${path}`), { recursive: true });
  await writeFile(`${siteFolder}/${path}`, content);
}

/** What a visitor can reach. The drawings and the inline script are for other sites, and a .gz is for a server. */
export async function visitedFiles(): Promise<string[]> {
  const entries = await readdir(siteFolder, { recursive: true, withFileTypes: true });
  const all = entries
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => relative(siteFolder, join(parentPath, name)));
  return all
    .filter((path) => !/^(pictures.*(\.svg|-line\.webp)|coldplate-inline\.js|sw\.js|.*\.gz)$/.test(path))
    .sort();
}
