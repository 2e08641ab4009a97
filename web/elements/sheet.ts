import type { CoreBinary } from '../package/binaries';
import type { Problem } from '../package/outcome';
import type { LessonDraft } from '../package/types';
import { button, h } from './dom';
import type { Paper, Stylesheet } from './files';
import { LoadingElement } from './loading';
import type { Runtime } from './runtime';

const optionNames = ['exhibit', 'lab', 'story', 'link', 'inputs', 'level', 'seed', 'version', 'copies', 'answers'];

export class SheetElement extends LoadingElement {
  static readonly observedAttributes = [...optionNames, 'base'];

  private core: CoreBinary | undefined;
  private layout!: Paper;
  private ownAddress = '';
  private given: LessonDraft | null = null;
  private readonly paper = h('div', { class: 'paper' });
  private heading = '';

  /** In place of `exhibit`, `lab` or `link`. */
  get lesson(): LessonDraft | null {
    return this.given;
  }

  set lesson(lesson: LessonDraft | null) {
    this.given = lesson;
    this.render();
  }

  override connectedCallback(): void {
    this.adoptEarly('lesson');
    super.connectedCallback();
  }

  attributeChangedCallback(): void {
    this.render();
  }

  /** Prints the sheet alone, without the page round it. */
  async print(): Promise<void> {
    await this.ready;
    if (!(await this.layout.printAlone(this.paper, this.heading, this.runtime.files)))
      this.showMessages([], [this.text.cannot_print]);
  }

  protected override get stylesheet(): Stylesheet {
    return 'coldplate-sheet.css';
  }

  protected async load(runtime: Runtime): Promise<() => void> {
    const [core, layout, ownAddress] = await Promise.all([runtime.core(), runtime.paper(), runtime.museum()]);
    return () => {
      this.core = core;
      this.layout = layout;
      this.ownAddress = ownAddress;
      const print = button(this.text.print, () => this.print());
      this.frame.classList.add('sheets');
      this.frame.append(this.messages, h('div', { class: 'actions' }, print), this.paper);
      this.render();
      this.markReady();
    };
  }

  private render(): void {
    if (!this.core) return;
    const named = optionNames.filter((name) => this.hasAttribute(name));
    const options: Record<string, unknown> = Object.fromEntries(named.map((name) => [name, this.getAttribute(name)]));
    const fixed = { lesson: this.given, base: this.addresses(this.ownAddress) };
    const problems: Problem[] = [];
    let outcome = this.core.sheet({ ...options, ...fixed });
    // A bad attribute costs only itself.
    while ('problem' in outcome) {
      const { field } = outcome.problem;
      problems.push(outcome.problem);
      const culprit = field in options ? field : 'inputs';
      if (['exhibit', 'lab', 'story', 'link'].includes(field) || !(culprit in options)) break;
      delete options[culprit];
      outcome = this.core.sheet({ ...options, ...fixed });
    }
    this.showMessages(problems, 'value' in outcome && outcome.value.overflows ? [this.text.long_sheet] : []);
    if ('problem' in outcome) return;
    this.heading = outcome.value.title;
    const { contentOf, sheetBody } = this.layout;
    this.paper.innerHTML = sheetBody(contentOf(outcome.value, this.runtime.words)).text;
  }
}
