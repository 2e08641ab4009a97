import { readdir, readFile, writeFile } from 'node:fs/promises';
import subsetFont from 'subset-font';
import { builtLanguage } from './languages/tables';
import { localeIds } from './languages/texts';

const weights = { regular: 400, bold: 600 };
const range = (first: number, last: number): string =>
  String.fromCharCode(...Array.from({ length: last - first + 1 }, (_, index) => first + index));

const inter = (weight: number): Promise<Buffer> =>
  readFile(`node_modules/inter-ui/web/Inter-${weight === 400 ? 'Regular' : 'SemiBold'}.woff2`);

/** For the scripts that Inter lacks, by their ISO 15924 code. `letters` are those that visitors may type. */
const otherScripts: Record<string, { file(weight: number): string; letters: string }> = {
  Arab: {
    file: (weight) =>
      `node_modules/@fontsource/ibm-plex-sans-arabic/files/ibm-plex-sans-arabic-arabic-${weight}-normal.woff2`,
    letters: range(0x621, 0x652) + range(0x660, 0x66c),
  },
};
const otherScriptOf = (id: string) => otherScripts[new Intl.Locale(id).maximize().script ?? ''];

/** Every character that the project's own English can put on screen, and the quotation marks of a script that Inter lacks. */
async function englishCharacters(): Promise<string> {
  const characters = new Set(`${range(32, 126)}«»`);
  for (const folder of ['assets', 'src', 'web']) {
    for (const name of await readdir(folder, { recursive: true })) {
      // The words that input is read by are never shown.
      if (/\.(json|cpp|ts|css)$/.test(name) && !/^(content\/typing|base\/dialect|strings\/(?!en\/))/.test(name))
        for (const letter of await readFile(`${folder}/${name}`, 'utf8')) characters.add(letter);
    }
  }
  return [...characters].join('');
}

/** With capitals, since a stylesheet may ask for them. */
function charactersOf(id: string): string {
  const text = [...new Set(JSON.stringify(builtLanguage(id).tables))].join('');
  return `${text}${text.toUpperCase()}\u00a0„‚${otherScriptOf(id)?.letters ?? ''}`;
}

/** resvg reads only TrueType, and only from files. */
export const trueTypeFiles = (id: string): string[] =>
  Object.keys(weights).flatMap((name) => [
    `build/${id}-${name}.ttf`,
    ...(otherScriptOf(id) ? [`build/${id}-own-${name}.ttf`] : []),
  ]);

const cut = (font: Buffer, text: string, options: object): Promise<Buffer> =>
  subsetFont(font, text, { targetFormat: 'woff2', ...{ noHinting: true, ...options } });

/** Pages get kerning, and widgets do not, since a chart is laid out by its letters' widths alone. */
export async function writeTextFonts(id: string, folder: string): Promise<void> {
  const text = (await englishCharacters()) + (id === 'en' ? '' : charactersOf(id));
  for (const [name, weight] of Object.entries(weights))
    await writeFile(
      `${folder}/text-${name}.woff2`,
      await cut(await inter(weight), text, { keepFeatures: ['kern', 'tnum'] }),
    );
}

/** English's, and for each other language the letters that it adds. */
export async function writeWidgetFonts(folder: string): Promise<void> {
  const english = await englishCharacters();
  const bare = { noLayoutClosure: true, dropTables: ['GPOS', 'GSUB', 'GDEF'] };
  const joining = { keepFeatures: ['ccmp', 'init', 'medi', 'fina', 'rlig', 'mark', 'mkmk'] };
  for (const [name, weight] of Object.entries(weights)) {
    const font = await inter(weight);
    await writeFile(`${folder}/coldplate-${name}.woff2`, await cut(font, english, bare));
    for (const id of localeIds()) {
      const script = otherScriptOf(id);
      const trueType = { targetFormat: 'sfnt' };
      await writeFile(`build/${id}-${name}.ttf`, await cut(font, english + charactersOf(id), { ...bare, ...trueType }));
      if (script)
        await writeFile(
          `build/${id}-own-${name}.ttf`,
          await cut(await readFile(script.file(weight)), charactersOf(id), { ...joining, ...trueType }),
        );
      if (id === 'en') continue;
      const letters = [...charactersOf(id)].filter((letter) => script || !english.includes(letter)).join('');
      const own = script
        ? await cut(await readFile(script.file(weight)), letters, joining)
        : await cut(font, letters, bare);
      await writeFile(`${folder}/coldplate-${id}-${name}.woff2`, own);
    }
  }
}

/** The rules that give a language's pages the letters that Inter lacks. `addressOf` takes a widget's font's file name. */
export async function ownFaces(id: string, addressOf: (name: string) => string | Promise<string>): Promise<string> {
  const faces = Object.entries(otherScriptOf(id) ? weights : {}).map(
    async ([name, weight]) =>
      `@font-face{font-family:"Coldplate Text";font-weight:${weight};font-display:swap;unicode-range:U+A1-FFFF;src:url(${await addressOf(`coldplate-${id}-${name}.woff2`)})}`,
  );
  return (await Promise.all(faces)).join('');
}
