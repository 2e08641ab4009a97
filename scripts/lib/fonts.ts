import { readdir, readFile, writeFile } from 'node:fs/promises';
import subsetFont from 'subset-font';

const weights = { regular: 'Regular', bold: 'SemiBold' };
const ascii = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));

/** Every character that the project's own text can put on screen. */
async function charactersUsed(): Promise<string> {
  const characters = new Set(ascii);
  for (const folder of ['assets', 'src', 'web']) {
    for (const name of await readdir(folder, { recursive: true })) {
      if (/\.(json|cpp|ts|css)$/.test(name))
        for (const letter of await readFile(`${folder}/${name}`, 'utf8')) characters.add(letter);
    }
  }
  return [...characters].join('');
}

/** Cuts Inter down: bare TrueType for the widgets, which ImGui can read, and WOFF2 with kerning for pages. */
export async function writeFonts(widgetFolder: string, siteFolder: string): Promise<void> {
  const text = await charactersUsed();
  for (const [name, weight] of Object.entries(weights)) {
    const font = await readFile(`node_modules/inter-ui/web/Inter-${weight}.woff2`);
    const bare = {
      targetFormat: 'sfnt' as const,
      noHinting: true,
      noLayoutClosure: true,
      dropTables: ['GPOS', 'GSUB', 'GDEF'],
    };
    await writeFile(`${widgetFolder}/coldplate-${name}.ttf`, await subsetFont(font, text, bare));
    const kerned = { targetFormat: 'woff2' as const, noHinting: true, keepFeatures: ['kern', 'tnum'] };
    await writeFile(`${siteFolder}/text-${name}.woff2`, await subsetFont(font, text, kerned));
  }
}
