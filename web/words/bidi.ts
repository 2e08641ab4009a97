// Right-to-left text, with each formula, amount or code in it kept whole and left to right.
const marks = /[\u2066-\u2069]/g;
const rightToLeft = /[\u0590-\u08ff]/;
/** From a Latin letter or a digit, to the next right-to-left letter or the end of its clause. */
const run = /[([−$<≈~]*[a-zµ\d](?:(?![.:;] | ·)[^\u0590-\u08ff«»*\n])*/gi;

export const withoutMarks = (text: string): string => text.replace(marks, '');
export const readsRightToLeft = (text: string): boolean => rightToLeft.test(text);

export const leftToRight = (text: string): string => `\u2066${text}\u2069`;
/** A lone number or word has no order to lose. */
const isBare = (text: string): boolean => /^([\d.,]*|[a-z]+)$/i.test(text);

/** Where a bracket has its partner outside the text, and so belongs to the sentence. */
function loneBracket(text: string): number | undefined {
  const open: number[] = [];
  for (let at = 0; at < text.length; at++) {
    if ('(['.includes(text.charAt(at))) open.push(at);
    else if (')]'.includes(text.charAt(at)) && open.pop() === undefined) return at;
  }
  return open[0];
}

export function isolated(given: string): string {
  const text = withoutMarks(given);
  if (!readsRightToLeft(text) && !/[*\n]/.test(text)) return isBare(text) ? text : leftToRight(text);
  const isolate = (found: string): string => {
    const lone = loneBracket(found);
    if (lone !== undefined) return runsIn(found.slice(0, lone)) + found[lone] + runsIn(found.slice(lone + 1));
    const whole = found.replace(/[^\p{L}\p{N})\]%°]+$/u, '');
    return isBare(whole) ? found : leftToRight(whole) + found.slice(whole.length);
  };
  const runsIn = (part: string): string => part.replace(run, isolate);
  return runsIn(text);
}
