import type { StudentAnswer as Answer } from '../../../../build/types/core';
import { pageWords } from '../../../words/fill';
import { answersOf, type Desk } from './desk';

const typedIn = pageWords.language.id === 'en' ? '' : pageWords.language.id;
const seconds = (): number => Math.floor(Date.now() / 1000);
const textOf = (value: unknown): string => (typeof value === 'string' ? value : '');
const textsOf = (value: unknown): string[] => (Array.isArray(value) ? Array.from(value.slice(0, 3), textOf) : []);

/** The answers of whoever is at the desk to one set of questions. Each has a record of its own, under its question's id. */
export class Answers {
  constructor(
    private readonly desk: Desk,
    private readonly questions: string,
  ) {}

  get(question: string): Answer {
    const { typed, first, changed, checked, language } = this.desk.records.read<Answer>(this.keyOf(question)) ?? {};
    return {
      question,
      typed: textsOf(typed),
      first: textOf(first),
      changed: Number(changed) || 0,
      checked: Number(checked) || 0,
      language: textOf(language),
    };
  }

  /** With those to questions that are no longer asked. */
  all(): Answer[] {
    const start = this.keyOf('');
    return this.desk.records.keys(start).map((key) => this.get(key.slice(start.length)));
  }

  put({ question, ...answer }: Answer): void {
    this.desk.settle();
    this.desk.records.write(this.keyOf(question), answer);
  }

  /** `stage` tells predict, try and explain apart. */
  type(question: string, stage: number, text: string): void {
    this.desk.settle();
    const answer = this.get(question);
    // Later than what it replaces, even if that came from a device whose clock is ahead.
    const changed = Math.max(seconds(), answer.changed + 1);
    // The first try is the one that counts, and must go on being read as it was typed.
    const language = answer.first ? answer.language : typedIn;
    this.put({ ...answer, typed: textsOf(Object.assign(answer.typed, { [stage]: text })), changed, language });
  }

  check(question: string, whole: string): void {
    const answer = this.get(question);
    if (!answer.first) this.put({ ...answer, first: whole, checked: seconds() });
  }

  /** Takes over answers that version 0.1.0 kept under the first of `keys` that it has. `translate` gives an id where it had a name. */
  adopt(wanted: { question: string; keys: string[]; translate?(typed: string): string }[]): void {
    const { replies } = this.desk.released() ?? {};
    for (const { question, keys, translate = textOf } of replies ? wanted : []) {
      const reply = keys.map((key) => replies?.[key]).find(Boolean);
      if (!reply || this.desk.records.read(this.keyOf(question))) continue;
      const [typed, first] = [textsOf(reply.typed).map(translate), translate(textOf(reply.first))];
      this.desk.records.write(this.keyOf(question), { typed, first });
    }
  }

  private keyOf(question: string): string {
    return `${answersOf(this.desk.student)}${this.questions}:${question}`;
  }
}
