// Node's module resolution wants an extension on each relative import, and tsc writes them as the source has them.
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { packageFolder } from './site-files';

const folder = `${packageFolder}/types`;
for (const name of await readdir(folder, { recursive: true })) {
  if (!name.endsWith('.d.ts')) continue;
  const text = await readFile(`${folder}/${name}`, 'utf8');
  await writeFile(`${folder}/${name}`, text.replace(/(['"]\.\.?\/[\w./-]+)(['"])/g, '$1.js$2'));
}

// The elements' types refer to the shape of their strings, and JSON is a type as it stands.
for (const strings of [
  'assets/strings/en/widget.json',
  'assets/strings/en/own_words.json',
  'assets/strings/en/loading.json',
  'build/languages.json',
]) {
  await mkdir(dirname(`${folder}/${strings}`), { recursive: true });
  await writeFile(
    `${folder}/${strings}.d.ts`,
    `declare const text: ${await readFile(strings, 'utf8')};export default text;\n`,
  );
}
