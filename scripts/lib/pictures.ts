// What scripts/pictures runs.
import { mkdir, writeFile } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { launch, serveSite } from './browser';
import { loadBuilt } from './built';
import { contactSheet, photograph } from './studio';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    width: { type: 'string', default: '1120' },
    columns: { type: 'string' },
    dark: { type: 'boolean', default: false },
    out: { type: 'string', default: 'build/pictures/picture.png' },
  },
});
const width = Number(values.width);
const [browser, site] = await Promise.all([launch(), serveSite()]);
await mkdir('build/pictures', { recursive: true });

async function write(path: string, links: string[], columns: number): Promise<void> {
  const shots = links.map((link) => ({ link, width, dark: values.dark }));
  const pictures = await photograph(browser, site, shots);
  const cell = Math.min(width, Math.floor(2000 / columns));
  await writeFile(
    path,
    links.length === 1 ? (pictures[0] as Buffer) : await contactSheet(browser, pictures, links, columns, cell),
  );
  console.log(path);
}

if (positionals.length > 0) {
  await write(values.out, positionals, Number(values.columns ?? 2));
} else {
  const coldplate = await loadBuilt();
  const views = ['view=real', 'view=xray', 'view=exploded', 'view=cutaway', 'view=xray&signal=1', 'compare=1'];
  const models = coldplate
    .exhibits()
    .flatMap(({ id, variants }) => variants.map((name) => `exhibit=${id}&variant=${name}`));
  await write('docs/screenshot.png', ['bench=server'], 1);
  await write('docs/story.png', ['story=one-question'], 1);
  await write(
    'build/pictures/exhibits.png',
    models.flatMap((model) => views.map((view) => `${model}&${view}`)),
    views.length,
  );
  await write(
    'build/pictures/labs.png',
    coldplate.labs().map(({ id }) => `lab=${id}`),
    3,
  );
}
await browser.close();
site.close();
