import type widget from '../../assets/strings/en/widget.json';
import type { Problem } from '../package/outcome';
import { english, type Language, type LoadingText } from '../words/languages';
import type { Table } from '../words/message';
import { Words } from '../words/words';
import { h } from './dom';
import type { Files } from './files';
import { type Once, once } from './once';
import type { Voice } from './voice';

export type WidgetText = typeof widget;

/** The words of one voice, fetched as they are needed. A subject is "shared", "lab", "lesson", "all", or such as "labs/serving". */
export class Strings extends Words {
  /** What was wrong with the museum's own words. */
  problems: Problem[] = [];
  private readonly requests = new Map<string, Once<void>>();
  private readonly ruler = h('canvas').getContext('2d');
  private all: Table = {};

  constructor(
    private readonly files: Files,
    private readonly built: Language,
    private readonly voice: Voice,
  ) {
    super();
  }

  /** Of the elements' own controls. It comes with "shared". */
  get widget(): WidgetText {
    return this.group('widget');
  }

  get loading(): LoadingText {
    return this.has('loading') ? this.group('loading') : ({ ...english.loading, ...this.built.loading } as LoadingText);
  }

  async fetch(wanted: string): Promise<void> {
    if (this.has(wanted)) return;
    // A museum's words may be for any subject, and are checked against them all.
    const subject = this.voice.words || this.requests.has('all') ? 'all' : wanted;
    if (!this.requests.has(subject))
      this.requests.set(
        subject,
        once(() => this.read(subject)),
      );
    await this.requests.get(subject)?.();
  }

  /** For a program that names another lab and reads its result in the same breath. `fetch` reports a failure. */
  fetchNow(subject: string): boolean {
    try {
      if (!this.has(subject)) this.add(JSON.parse(this.files.readNow(this.fileOf(subject))));
    } catch {}
    return this.has(subject);
  }

  async findKeys(shown: string): Promise<{ key: string; text: string }[]> {
    const [{ keysIn }] = await Promise.all([this.files.module('own-words'), this.fetch('all')]);
    return keysIn(this.all, shown);
  }

  override measure(text: string, size: number, bold: boolean): number | undefined {
    if (this.ruler) this.ruler.font = `${bold ? 600 : 400} ${size}px "Coldplate Sans", system-ui, sans-serif`;
    return this.ruler?.measureText(text).width;
  }

  private fileOf(subject: string): string {
    return `coldplate-${this.built.id}-${subject.replace('/', '-')}.json`;
  }

  private async read(subject: string): Promise<void> {
    const { words, tag, isPagesOwn } = this.voice;
    const [bytes, own] = await Promise.all([
      this.files.read(this.fileOf(subject)),
      words ? this.files.module('own-words') : undefined,
    ]);
    let tables: Table;
    try {
      tables = JSON.parse(new TextDecoder().decode(bytes));
    } catch {
      throw new Error(this.fill(this.loading.not_strings, { name: this.fileOf(subject) }));
    }
    if (own) ({ tables, problems: this.problems } = await own.withOwnWords(tables, words, tag, isPagesOwn));
    if (subject === 'all') this.all = tables;
    this.add(tables);
  }
}
