// Gives a language's folder of the site all that its pages need, but for the widgets' files, which lie above it.
import { readdir, readFile } from 'node:fs/promises';
import { barePage } from '../../../web/site/shell';
import { bundlePageScripts } from '../bundle';
import { ownFaces, writeTextFonts } from '../fonts';
import { language, pagesFolder, siteFolder, writeSiteFile } from '../site-files';

export async function startFolder(wasmFolder: string): Promise<void> {
  const pictures = (await readdir(`${siteFolder}/pictures`)).filter((name) => /(?<!-sheet|-line)\.webp$/.test(name));
  const icons = (await readdir(siteFolder)).filter((name) => name.startsWith('icon'));
  for (const path of [...pictures.map((name) => `pictures/${name}`), ...icons, 'licences.txt'])
    await writeSiteFile(path, await readFile(`${siteFolder}/${path}`));
  const faces = await ownFaces(language.id, (name) => `../${name}`);
  for (const path of ['site.css', 'sheet.css'])
    await writeSiteFile(path, (await readFile(`${siteFolder}/${path}`)) + faces);
  await writeTextFonts(language.id, pagesFolder);
  await bundlePageScripts(wasmFolder);
  for (const kind of ['embed', 'kiosk'] as const) await writeSiteFile(`${kind}.html`, barePage(kind));
}
