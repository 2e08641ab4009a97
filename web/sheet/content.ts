// What src/print/sheet.cpp makes. src/teach/marking.hpp lists the kinds of question.
import type { Setup, Step } from '../package/types';

export type Question =
  | { kind: 'number'; prompt: string; unit: string; answer: string; working: Step[] }
  | { kind: 'part'; prompt: string; answer: string; choices: string[] }
  | { kind: 'words'; prompt: string; note: string; working?: Step[] }
  | { kind: 'inquiry'; predict: string; try: string; explain: string; note: string };

export const stages = ['predict', 'try', 'explain'] as const;

export interface Section {
  title: string;
  note: string;
  setup: Setup;
  code: string;
  /** SVG, or empty. */
  figure: string;
  caption: string;
}

/** One student's sheet. */
export interface Copy {
  seed: number;
  edition: string;
  /** What its QR code holds, or nothing. */
  qr: string;
  parts: Question[];
  /** A list for each section. */
  questions: Question[][];
}

export interface SheetContent {
  title: string;
  intro: string;
  level: string;
  /** One exhibit or lab, with none of a teacher's words. */
  plain: boolean;
  overflows: boolean;
  answers: boolean;
  words: Record<string, string>;
  sections: Section[];
  copies: [Copy, ...Copy[]];
}

export const promptOf = (question: Question): string =>
  question.kind === 'inquiry' ? question.predict : question.prompt;
export const answerOf = (question: Question): string => ('answer' in question ? question.answer : question.note);
export const stepLine = ({ title, numbers, result }: Record<'title' | 'numbers' | 'result', string>): string =>
  `${title}: ${numbers} → ${result}`;
export const workingOf = (question: Question): string[] =>
  ('working' in question ? (question.working ?? []) : []).map(stepLine);

/** Questions are numbered right through a sheet. */
export const firstNumberIn = (copy: Copy, section: number): number =>
  copy.questions.slice(0, section).flat().length + 1;
