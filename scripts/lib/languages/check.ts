// scripts/languages
import { existsSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { builtIn } from './bundles';
import { review } from './review';
import { recordSources, unrecordedKeys } from './sources';
import { folderOf, localeIds } from './texts';

function report(id: string, options: { check?: boolean; accept?: string[]; words?: string }): boolean {
  if (id === 'en' || !existsSync(folderOf(id))) throw new Error(`There is no translation in ${folderOf(id)}.`);
  if (Intl.getCanonicalLocales(id)[0] !== id) throw new Error(`Name ${folderOf(id)} by its tag, such as fr or pt-BR.`);
  if (!options.check) {
    const { english, own, stale } = review(id);
    recordSources(
      id,
      english,
      own,
      stale.filter((key) => !options.accept?.includes(key)),
    );
  }
  const { english, own, faults } = review(id);
  for (const key of unrecordedKeys(id, own)) if (!faults.has(key)) faults.set(key, 'is new: run scripts/languages');
  for (const [key, fault] of faults) console.log(`${id}: ${key} ${fault}`);
  const good = [...own].filter(([key]) => !faults.has(key));
  const same = good.filter(([key, text]) => text === english.get(key)).length;
  console.log(`${id}: ${good.length} texts, of which ${same} read as the English does. ${faults.size} to mend.`);
  if (options.words) {
    const texts = good.filter(([key]) => !builtIn.test(key.split('.')[0] as string));
    writeFileSync(options.words, JSON.stringify({ [id]: { 'language.id': id, ...Object.fromEntries(texts) } }));
  }
  return faults.size === 0;
}

try {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { check: { type: 'boolean' }, accept: { type: 'string', multiple: true }, words: { type: 'string' } },
  });
  if (values.words && positionals.length !== 1) throw new Error('--words takes one language.');
  const ids = positionals.length > 0 ? positionals : localeIds().slice(1);
  if (ids.map((id) => report(id, values)).includes(false)) process.exitCode = 1;
} catch (error) {
  console.error(`error: ${(error as Error).message}`);
  process.exitCode = 1;
}
