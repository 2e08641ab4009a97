import { copyFile, readFile, writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { type BuildOptions, build, type Plugin } from 'esbuild';
import { tightlyGzipped } from './build-gzipped';
import { stringBundles } from './languages/bundles';
import { builtLanguage } from './languages/tables';
import { localeIds } from './languages/texts';
import { paletteCss } from './palette-css';
import { besideScript, binaries, language, languageOfFile, packageFolder, pagesFolder, siteFolder } from './site-files';
import { splitAnnexes } from './split-annexes';

/** Scripts that go inside other files. */
const partsFolder = `build/parts/${language.id}`;
export const readPart = (name: string): Promise<string> => readFile(`${partsFolder}/${name}`, 'utf8');
/** A file as a script holds it. */
export const packed = (name: string): Promise<Buffer> =>
  readFile(`${siteFolder}/${name}.gz`).catch(async () =>
    gzipSync(await readFile(`${siteFolder}/${name}`), { level: 9 }),
  );
export const heightsFile = 'build/heights.json';

async function packageFiles(): Promise<string> {
  const fetched = (await besideScript()).filter((name) => !name.endsWith('.js'));
  const addresses = fetched.map((name) => `'${name}': new URL('./${name}', import.meta.url)`);
  const modules = [...binaries, 'lab-views', 'story-player', 'own-words', 'paper'].map(
    (name) => `'${name}': () => import('./coldplate-${name}.js')`,
  );
  return `export const addresses = {${addresses}}; export const modules = {${modules}};`;
}

async function languageFiles(): Promise<string> {
  const own = (await besideScript()).filter(
    (name) => languageOfFile(name) === language.id && /(-all\.json|woff2)$/.test(name),
  );
  const entries = own.map(async (name) => [name, (await packed(name)).toString('base64')]);
  return `export default ${JSON.stringify(Object.fromEntries(await Promise.all(entries)))};`;
}

const stringsAddresses = (): string =>
  `export default {${localeIds().map((id) => `'${id}': new URL('./coldplate-${id}-all.json', import.meta.url)`)}};`;

/** The source imports English, for its types. This gives each such import the language's own. */
export function speaking(id: string): Plugin {
  return {
    name: 'speaking',
    setup(bundler) {
      bundler.onLoad({ filter: /assets\/strings\/en\/.*\.json$/ }, ({ path }) => ({
        contents: JSON.stringify(builtLanguage(id).tables[path.replace(/.*assets\/strings\/en\/|\.json$/g, '')]),
        loader: 'json',
      }));
    },
  };
}

/** Messages have only arguments and plurals, so FormatJS's reader of number and date patterns is 2 kB that no page needs. */
const withoutSkeletons: Plugin = {
  name: 'without skeletons',
  setup(bundler) {
    bundler.onLoad({ filter: /@formatjs\/icu-skeleton-parser\/index\.js$/ }, () => ({
      contents:
        'const no = () => ({}); export { no as parseDateTimeSkeleton, no as parseNumberSkeleton, no as parseNumberSkeletonFromString };',
    }));
  },
};

/** Supplies the modules that web/modules.d.ts declares. */
function generated(wasmFolder: string): Plugin {
  return {
    name: 'generated',
    setup(bundler) {
      bundler.onResolve({ filter: /^(wasm|inline|palette|package|built|part):/ }, ({ path }) => {
        const [namespace = '', name = ''] = path.split(':');
        return { namespace, path: name };
      });
      bundler.onLoad({ filter: /./, namespace: 'wasm' }, async ({ path }) => {
        const glue = await readFile(resolve(wasmFolder, `${path}.mjs`), 'utf8');
        // The glue never fetches, since it is handed its binary, but a user's bundler would look for the file it names.
        return { contents: glue.replace(/new URL\([^)]*import\.meta\.url\)\.href|import\.meta\.url/g, '""') };
      });
      bundler.onLoad({ filter: /./, namespace: 'inline' }, async ({ path }) => ({
        contents: await packed(path),
        loader: 'base64',
      }));
      bundler.onLoad({ filter: /./, namespace: 'package' }, async ({ path }) => ({
        contents:
          path === 'files' ? await packageFiles() : path === 'strings' ? stringsAddresses() : await languageFiles(),
      }));
      bundler.onResolve({ filter: /./, namespace: 'package' }, () => ({ external: true }));
      bundler.onLoad({ filter: /./, namespace: 'built' }, async () => ({
        contents: await readFile(heightsFile).catch(() => '{ "widths": [], "of": {} }'),
        loader: 'json',
      }));
      bundler.onLoad({ filter: /./, namespace: 'part' }, async ({ path }) => ({
        contents: await readPart(path),
        loader: 'text',
      }));
      bundler.onLoad({ filter: /./, namespace: 'palette' }, ({ path }) => ({
        contents: paletteCss(path),
        loader: 'css',
      }));
    },
  };
}

const options = (wasmFolder: string): BuildOptions => ({
  bundle: true,
  minify: true,
  target: ['es2021', 'safari15'],
  plugins: [generated(wasmFolder), speaking(language.id), withoutSkeletons],
  define: {
    COLDPLATE_BASE_URL: JSON.stringify(process.env.COLDPLATE_BASE_URL ?? ''),
    'process.env.NODE_ENV': '"production"',
  },
  logLevel: 'warning',
});

/** Writes what the scripts fetch, for the package and for the site. */
export async function bundleFiles(wasmFolder: string): Promise<void> {
  const common = options(wasmFolder);
  for (const name of binaries) await copyFile(`${wasmFolder}/${name}.wasm`, `${packageFolder}/coldplate-${name}.wasm`);
  await splitAnnexes(wasmFolder, packageFolder);
  const glue = Object.fromEntries(binaries.map((name) => [`coldplate-${name}`, `wasm:${name}`]));
  await build({
    ...common,
    entryPoints: {
      ...glue,
      'coldplate-lab-views': 'web/elements/lab-views.ts',
      'coldplate-story-player': 'web/elements/story-player.ts',
      'coldplate-own-words': 'web/elements/own-words.ts',
      'coldplate-paper': 'web/sheet/paper.ts',
    },
    format: 'esm',
    outdir: packageFolder,
  });
  for (const [name, text] of localeIds().flatMap((id) => Object.entries(stringBundles(id))))
    await writeFile(`${packageFolder}/${name}`, text);
  await build({ ...common, entryPoints: ['web/styles/coldplate*.css'], outdir: packageFolder });
  await build({
    ...common,
    entryPoints: { site: 'web/styles/site.css', sheet: 'web/styles/sheet-page.css' },
    outdir: siteFolder,
    external: ['*.woff2'],
  });
  for (const name of await besideScript()) await copyFile(`${packageFolder}/${name}`, `${siteFolder}/${name}`);
}

const bundlerOf =
  (wasmFolder: string) =>
  (names: string[], more: BuildOptions): Promise<unknown> =>
    build({
      ...options(wasmFolder),
      loader: { '.css': 'text' },
      entryPoints: names.map((name) => `web/entries/${name}.ts`),
      ...more,
    });

/** Those that every language shares. */
export async function bundleScripts(wasmFolder: string): Promise<void> {
  const scripts = bundlerOf(wasmFolder);
  await scripts(['index', 'elements'], { format: 'esm', outdir: packageFolder });
  await scripts(['node', 'cli'], {
    format: 'esm',
    platform: 'node',
    target: 'node20',
    external: ['compression', 'send'],
    outdir: packageFolder,
  });
  await scripts(['coldplate', 'coldplate-inline'], { format: 'iife', outdir: siteFolder });
}

/** The pages' own, in this language. */
export async function bundlePageScripts(wasmFolder: string): Promise<void> {
  const scripts = bundlerOf(wasmFolder);
  await scripts(['sw', 'scorm'], { format: 'iife', outdir: partsFolder });
  await scripts(['site', 'site-teach', 'qr-reader', 'printable'], {
    format: 'iife',
    outdir: pagesFolder,
    charset: 'utf8',
  });
  if (language.folder)
    await scripts(['inline-language'], { format: 'iife', outfile: `${siteFolder}/coldplate-inline-${language.id}.js` });
}

export async function bundleOneFile(wasmFolder: string): Promise<void> {
  const scripts = bundlerOf(wasmFolder);
  await scripts(['one-file'], { format: 'iife', outdir: partsFolder, charset: 'utf8' });
  const museum = Buffer.from(await readPart('one-file.js'));
  const gzipped = wasmFolder.includes('quick') ? gzipSync(museum) : await tightlyGzipped(museum);
  await writeFile(`${partsFolder}/one-file.base64`, Buffer.from(gzipped).toString('base64'));
  await scripts(['one-file-start'], { format: 'iife', outdir: partsFolder });
}
