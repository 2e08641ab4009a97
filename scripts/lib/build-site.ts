// Turns the two WebAssembly binaries in the folder given into dist/.
import { copyFile, mkdir, rm, writeFile } from 'node:fs/promises';
import { embedPage } from '../../web/site/shell';
import { bundle, packageFolder, siteFolder } from './bundle';
import { writeFonts } from './fonts';

const [wasmFolder = 'build/wasm/wasm'] = process.argv.slice(2);

await rm('dist', { recursive: true, force: true });
for (const folder of [packageFolder, siteFolder]) await mkdir(folder, { recursive: true });
await writeFonts(packageFolder, siteFolder);
await bundle(wasmFolder);
await writeFile(`${siteFolder}/embed.html`, embedPage());
await copyFile('assets/icon.svg', `${siteFolder}/icon.svg`);
