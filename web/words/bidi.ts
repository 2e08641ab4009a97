// Right-to-left text, with each formula, amount or code in it kept whole and left to right.
const marks = /[\u200f\u2066\u2069]/g;
const rightToLeft = /[\u0590-\u08ff]/;
/** From a Latin letter or a digit, to the next right-to-left letter or the end of its clause. */
const run = /[([−$<≈~]*[a-zµ\d](?:(?![.:;] | ·)[^\u0590-\u08ff«»*\n])*/gi;

export const withoutMarks = (text: string): string => text.replace(marks, '');
export const readsRightToLeft = (text: string): boolean => rightToLeft.test(text);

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
  // These let a chart, which runs left to right, show any line of the text in order.
  const mark = readsRightToLeft(text) ? '\u200f' : '';
  const isolate = (found: string): string => {
    const lone = loneBracket(found);
    if (lone !== undefined) return runsIn(found.slice(0, lone)) + found[lone] + runsIn(found.slice(lone + 1));
    const whole = found.replace(/[^\p{L}\p{N})\]%°]+$/u, '');
    return /^[\d.,]*$/.test(whole) ? found : `${mark}\u2066${whole}\u2069${mark}${found.slice(whole.length)}`;
  };
  const runsIn = (part: string): string => part.replace(run, isolate);
  return runsIn(text) + (/[.:)»…!]$/.test(text) ? mark : '');
}
