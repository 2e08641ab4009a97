import language from '../../assets/strings/en/language.json';
import type { Phrase } from './message';
import { Words } from './words';

/** The strings of the pages are built into them. For another language, the bundler swaps each file of `en` for its own. */
export const pageWords = new Words();
pageWords.add({ language });

export const fill = (pattern: string, args: Phrase['args']): string => pageWords.fill(pattern, args);
