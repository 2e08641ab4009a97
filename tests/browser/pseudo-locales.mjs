// Languages that are made from English as a page fetches its strings.
import { IntlMessageFormat } from 'intl-messageformat';

const hasWords = /[a-z]/i;
const hebrew = (letter) => String.fromCharCode(0x5d0 + Number.parseInt(letter, 36) - 10);

export const pseudoLocales = {
  doubled: { direction: 'ltr', reword: (text) => text.replace(/\S.*\S|\S/s, '$& $&') },
  'right-to-left': { direction: 'rtl', reword: (text) => text.replace(/[a-z]/gi, hebrew) },
};

/** Writes a parsed ICU message out again, with its literal text reworded. */
function written(parts, reword) {
  const write = ({ type, value, options, pluralType }) => {
    if (type === 0) return hasWords.test(value) ? reword(value) : value;
    if (!options) return value ? `{${value}}` : '#';
    const cases = Object.entries(options).map(([name, option]) => `${name} {${written(option.value, reword)}}`);
    return `{${value}, ${pluralType ? 'plural' : 'select'}, ${cases.join(' ')}}`;
  };
  return parts.map(write).join('');
}

export function translated(message, reword) {
  return written(new IntlMessageFormat(message, 'en', undefined, { ignoreTag: true }).getAst(), reword);
}

/** For the `before` of `open`. */
export function speaking({ direction, reword }) {
  return (page) =>
    page.route('**/coldplate-en-*.json', async (route) => {
      const english = await (await route.fetch()).text();
      const json = JSON.parse(english, (_, entry) => (typeof entry === 'string' ? translated(entry, reword) : entry));
      // The k of 10k is part of a number.
      const { common, language } = JSON.parse(english);
      if (common) json.common.short = common.short;
      if (language) json.language = { ...language, direction };
      await route.fulfill({ json });
    });
}
