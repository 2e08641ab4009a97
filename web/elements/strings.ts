import { not_strings } from '../../assets/strings/en/loading.json';
import type widget from '../../assets/strings/en/widget.json';
import { Words } from '../words/words';
import { h } from './dom';
import type { Files } from './files';
import { type Once, once } from './once';

export type WidgetText = typeof widget;

/** The page's words, fetched as they are needed. A subject is "shared", "lab", "lesson", "all", or such as "labs/serving". */
export class Strings extends Words {
  private readonly requests = new Map<string, Once<void>>();
  private readonly ruler = h('canvas').getContext('2d');

  constructor(private readonly files: Files) {
    super();
  }

  /** Of the elements' own controls. It comes with "shared". */
  get widget(): WidgetText {
    return this.group('widget');
  }

  async fetch(wanted: string): Promise<void> {
    if (this.has(wanted)) return;
    const subject = this.requests.has('all') ? 'all' : wanted;
    const read = async (): Promise<void> =>
      this.take(subject, new TextDecoder().decode(await this.files.read(this.fileOf(subject))));
    if (!this.requests.has(subject)) this.requests.set(subject, once(read));
    await this.requests.get(subject)?.();
  }

  /** For a program that names another lab and reads its result in the same breath. `fetch` reports a failure. */
  fetchNow(subject: string): boolean {
    try {
      if (!this.has(subject)) this.take(subject, this.files.readNow(this.fileOf(subject)));
    } catch {}
    return this.has(subject);
  }

  override measure(text: string, size: number, bold: boolean): number | undefined {
    if (this.ruler) this.ruler.font = `${bold ? 600 : 400} ${size}px "Coldplate Sans", system-ui, sans-serif`;
    return this.ruler?.measureText(text).width;
  }

  private fileOf(subject: string): string {
    return `coldplate-${this.locale}-${subject.replace('/', '-')}.json`;
  }

  private take(subject: string, text: string): void {
    try {
      this.add(JSON.parse(text));
    } catch {
      throw new Error(this.fill(not_strings, { name: this.fileOf(subject) }));
    }
  }
}
