// What src/print/sheet.cpp makes, worded.
import type * as Core from '../../build/types/core';
import type { Question as Asked } from '../package/names';
import { leftToRight, readsRightToLeft } from '../words/bidi';
import type { Worded } from '../words/message';
import type { Words } from '../words/words';

export type Question = Worded<Asked>;
export type Choice = Extract<Question, { kind: 'choice' }>;
export type Section = Worded<Core.Section>;
export type Copy = Worded<Core.Copy>;
export type SheetContent = Omit<Worded<Core.Sheet>, 'copies'> & {
  words: Record<string, string>;
  language: { id: string; direction: string };
  copies: [Copy, ...Copy[]];
};

export const stages = ['predict', 'try', 'explain'] as const;

/** Adds the headings that every sheet has. */
export const contentOf = (sheet: Worded<Core.Sheet>, words: Words): SheetContent =>
  ({
    ...sheet,
    words: words.group('sheet.words'),
    language: { id: words.language.id, direction: words.language.direction },
  }) as SheetContent;

export const promptOf = (question: Question): string =>
  question.kind === 'inquiry' ? question.predict : question.prompt;
export function answerOf(question: Question): string {
  if (question.kind === 'choice') return question.options.find(({ id }) => id === question.right)?.text ?? '';
  return 'answer' in question ? question.answer : question.note;
}
/** As the sheet prints it beside the option. */
export const letterOf = ({ options }: Choice, option: string): string =>
  String.fromCharCode(65 + options.findIndex(({ id }) => id === option));
type Step = Record<'title' | 'numbers' | 'result', string>;

/** A sum with no words in it runs left to right, up to its result. */
export function sumOf({ title, numbers, result }: Step): string {
  if (readsRightToLeft(numbers)) return `${numbers} ← ${result}`;
  return readsRightToLeft(title) ? leftToRight(`${numbers} → \u2068${result}\u2069`) : `${numbers} → ${result}`;
}
export const stepLine = (step: Step): string => `${step.title}: ${sumOf(step)}`;
export const workingOf = (question: Question): string[] =>
  ('working' in question ? (question.working ?? []) : []).map(stepLine);

/** Questions are numbered right through a sheet. */
export const firstNumberIn = (copy: Copy, section: number): number =>
  copy.questions.slice(0, section).flat().length + 1;
