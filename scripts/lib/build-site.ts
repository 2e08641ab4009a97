// Turns the WebAssembly binaries in the folder given into dist/.
import { copyFile, mkdir, writeFile } from 'node:fs/promises';
import { barePage } from '../../web/site/shell';
import { writeGzipped } from './build-gzipped';
import { bundleFiles, bundlePageScripts, bundleScripts } from './bundle';
import { writeTextFonts, writeWidgetFonts } from './fonts';
import { licences } from './licences';
import { packageFolder, siteFolder } from './site-files';

const [wasmFolder = 'build/wasm/wasm'] = process.argv.slice(2);

for (const folder of [packageFolder, siteFolder]) await mkdir(folder, { recursive: true });
await writeWidgetFonts(packageFolder);
await writeTextFonts('en', siteFolder);
await bundleFiles(wasmFolder);
if (!wasmFolder.includes('quick')) await writeGzipped();
await bundleScripts(wasmFolder);
await bundlePageScripts(wasmFolder);
for (const kind of ['embed', 'kiosk'] as const) await writeFile(`${siteFolder}/${kind}.html`, barePage(kind));
for (const path of [
  `${siteFolder}/licences.txt`,
  `${siteFolder}/coldplate-licences.txt`,
  `${packageFolder}/licences.txt`,
])
  await writeFile(path, await licences());
await copyFile('assets/icon.svg', `${siteFolder}/icon.svg`);
