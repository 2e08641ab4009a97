import { copyFile, readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { type BuildOptions, build, type Plugin } from 'esbuild';
import { paletteCss } from './palette-css';
import { besideScript, packageFolder, siteFolder } from './site-files';
import { splitStage } from './split-stage';

/** Scripts that go inside other files. */
export const partsFolder = 'build/parts';

/** Supplies the modules that web/modules.d.ts declares. */
function generated(wasmFolder: string): Plugin {
  return {
    name: 'generated',
    setup(bundler) {
      bundler.onResolve({ filter: /^(wasm|inline|palette):/ }, ({ path }) => {
        const [namespace = '', name = ''] = path.split(':');
        return { namespace, path: name };
      });
      bundler.onLoad({ filter: /./, namespace: 'wasm' }, async ({ path }) => {
        const glue = await readFile(resolve(wasmFolder, `${path}.mjs`), 'utf8');
        // The glue never fetches, since it is handed its binary, but a user's bundler would look for the file it names.
        return { contents: glue.replace(/new URL\([^)]*import\.meta\.url\)\.href|import\.meta\.url/g, '""') };
      });
      bundler.onLoad({ filter: /./, namespace: 'inline' }, async ({ path }) => ({
        contents: gzipSync(await readFile(`${packageFolder}/${path}`), { level: 9 }),
        loader: 'base64',
      }));
      bundler.onLoad({ filter: /./, namespace: 'palette' }, ({ path }) => ({
        contents: paletteCss(path),
        loader: 'css',
      }));
    },
  };
}

/** Writes the package's modules, and the site's scripts and styles with the files that go beside them. */
export async function bundle(wasmFolder: string): Promise<void> {
  const common: BuildOptions = {
    bundle: true,
    minify: true,
    target: ['es2021', 'safari15'],
    plugins: [generated(wasmFolder)],
    define: {
      COLDPLATE_BASE_URL: JSON.stringify(process.env.COLDPLATE_BASE_URL ?? ''),
      'process.env.NODE_ENV': '"production"',
    },
    logLevel: 'warning',
  };
  const scripts = (names: string[], options: BuildOptions): Promise<unknown> =>
    build({
      ...common,
      loader: { '.css': 'text' },
      entryPoints: names.map((name) => `web/entries/${name}.ts`),
      ...options,
    });

  await copyFile(`${wasmFolder}/core.wasm`, `${packageFolder}/coldplate-core.wasm`);
  await splitStage(wasmFolder, packageFolder);
  await build({ ...common, entryPoints: ['web/styles/coldplate.css'], outdir: packageFolder });
  await build({
    ...common,
    entryPoints: { site: 'web/styles/site.css', sheet: 'web/styles/sheet-page.css' },
    outdir: siteFolder,
    external: ['*.woff2'],
  });
  for (const name of besideScript) await copyFile(`${packageFolder}/${name}`, `${siteFolder}/${name}`);

  await scripts(['index', 'elements'], { format: 'esm', outdir: packageFolder });
  await scripts(['node', 'cli'], {
    format: 'esm',
    platform: 'node',
    target: 'node20',
    external: ['sirv'],
    outdir: packageFolder,
  });
  await scripts(['coldplate', 'coldplate-inline', 'site'], { format: 'iife', outdir: siteFolder });
  await scripts(['one-file', 'sw', 'scorm'], { format: 'iife', outdir: partsFolder });
}
