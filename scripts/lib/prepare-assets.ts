// Runs before compiling. It stops at a broken message, and writes build/figures for the binaries
// and the list of languages for the scripts.
import type { Table } from '../../web/words/message';
import { figuresAlone } from './figures';
import { builtLanguage } from './languages/tables';
import { localeIds } from './languages/texts';
import { writeIfChanged } from './site-files';
import { brokenMessages, readStrings } from './strings';

const broken = brokenMessages(readStrings('assets/strings/en'));
if (broken.length > 0) {
  console.error(broken.join('\n'));
  process.exit(1);
}
for (const [path, text] of figuresAlone()) await writeIfChanged(`build/figures/${path}`, text);

const tablesOf = localeIds().map((id) => [id, builtLanguage(id).tables] as const);
// The rest of a language's words for loading come with its strings.
const early = (id: string, { loading, load_failed, unreachable, retry, ...rest }: Table = {}): Table =>
  ({ loading, load_failed, unreachable, retry, ...(id === 'en' && rest) }) as Table;
const languages = tablesOf.map(([id, { language, loading }]) => ({
  id,
  name: language?.name,
  direction: language?.direction,
  loading: early(id, loading),
}));
await writeIfChanged('build/languages.json', JSON.stringify(languages));
await writeIfChanged(
  'build/server-words.json',
  JSON.stringify(Object.fromEntries(tablesOf.map(([id, { cli }]) => [id, cli]))),
);
