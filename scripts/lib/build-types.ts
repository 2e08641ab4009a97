// Node's module resolution wants an extension on each relative import, and tsc writes them as the source has them.
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { packageFolder } from './site-files';

const folder = `${packageFolder}/types`;
for (const name of await readdir(folder, { recursive: true })) {
  if (!name.endsWith('.d.ts')) continue;
  const text = await readFile(`${folder}/${name}`, 'utf8');
  await writeFile(`${folder}/${name}`, text.replace(/(['"]\.\.?\/[\w./-]+)(['"])/g, '$1.js$2'));
}
