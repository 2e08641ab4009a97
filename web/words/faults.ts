// Whether a text can stand in for another. A translation and a museum's own words are held to the same rules.
import { IntlMessageFormat } from 'intl-messageformat';

export type Element = ReturnType<IntlMessageFormat['getAst']>[number];
// FormatJS's numbers for the kinds of element.
const [literal, plain, plural] = [0, 1, 6];

export const parsed = (pattern: string): Element[] =>
  new IntlMessageFormat(pattern, 'en', undefined, { ignoreTag: true }).getAst();

/** Each argument's name, and whether it is printed and does not only choose a plural. Throws at a broken message. */
export function argumentsOf(pattern: string): Map<string, boolean> {
  const found = new Map<string, boolean>();
  const visit = (element: Element): void => {
    if (element.type === literal) return;
    if (element.type !== plain && element.type !== plural) throw new Error('ONLY_ARGUMENTS_AND_PLURALS');
    const { value, options = {} } = element as { value: string; options?: Record<string, { value: Element[] }> };
    found.set(value, element.type === plain || Boolean(found.get(value)));
    for (const option of Object.values(options)) option.value.forEach(visit);
  };
  if (pattern.includes('{')) parsed(pattern).forEach(visit);
  return found;
}
