// What a language is built from: its own texts, and English for those that it lacks or that have a fault.
import type { Table } from '../../../web/words/message';
import { mapped, readyRightToLeft } from '../../../web/words/tables';
import { review } from './review';
import { englishTables } from './texts';

export interface Built {
  /** By subject. */
  tables: Record<string, Table>;
  /** The subjects of which it has no text at all. */
  inEnglish: string[];
}

const built = new Map<string, Built>();

function translate(id: string): Built {
  const english = englishTables();
  if (id === 'en') return { tables: { ...english, language: { ...english.language, id } }, inEnglish: [] };
  const { own, faults } = review(id);
  const rightToLeft = own.get('language.direction') === 'rtl';
  const tables = mapped(english, (source, key) => {
    const text = faults.has(key) ? undefined : own.get(key);
    return text === undefined ? source : rightToLeft ? readyRightToLeft(text, key) : text;
  });
  const begun = new Set([...own.keys()].map((key) => key.split('.')[0]));
  return {
    tables: { ...tables, language: { ...tables.language, id, folder: `${id}/` } },
    inEnglish: Object.keys(english).filter((subject) => !begun.has(subject)),
  };
}

export function builtLanguage(id: string): Built {
  if (!built.has(id)) built.set(id, translate(id));
  return built.get(id) as Built;
}
