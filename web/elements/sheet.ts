import words from '../../assets/text/widget.json';
import type { CoreBinary, Problem } from '../package/binaries';
import { sheetBody } from '../sheet/layout';
import { button, h } from './dom';
import { LoadingElement } from './loading';
import type { Runtime } from './runtime';

export class SheetElement extends LoadingElement {
  static readonly observedAttributes = ['exhibit', 'lab', 'inputs', 'level', 'seed', 'answers'];

  private core: CoreBinary | undefined;
  private readonly paper = h('div', { class: 'paper' });
  private heading = '';

  attributeChangedCallback(): void {
    this.render();
  }

  /** Prints the sheet alone, without the page round it. */
  async print(): Promise<void> {
    await this.ready;
    this.frame.querySelector('iframe')?.remove();
    const iframe = h('iframe', { class: 'printer', title: this.heading, 'aria-hidden': 'true', tabindex: -1 });
    // Firefox replaces a new frame's document when it loads, so nothing is put in it before then.
    await new Promise((resolve) => {
      iframe.onload = resolve;
      this.frame.append(iframe);
    });
    const page = iframe.contentDocument as Document;
    page.title = this.heading;
    page.body.append(...page.importNode(this.paper, true).childNodes);
    await LoadingElement.runtime.files.addStyles(page.head);
    iframe.contentWindow?.print();
  }

  protected async load(runtime: Runtime): Promise<() => void> {
    const core = await runtime.core();
    return () => {
      this.core = core;
      const actions = h(
        'div',
        { class: 'actions' },
        button(words.print, () => this.print()),
      );
      this.frame.classList.add('sheets');
      this.frame.append(this.messages, actions, this.paper);
      this.render();
      this.markReady();
    };
  }

  private render(): void {
    if (!this.core) return;
    const given = SheetElement.observedAttributes.filter((name) => this.hasAttribute(name));
    const options = Object.fromEntries(given.map((name) => [name, this.getAttribute(name)]));
    const problems: Problem[] = [];
    let outcome = this.core.sheet(options);
    // A bad attribute costs only itself.
    while ('problem' in outcome) {
      const { field } = outcome.problem;
      problems.push(outcome.problem);
      const culprit = field in options ? field : 'inputs';
      if (field === 'exhibit' || field === 'lab' || !(culprit in options)) break;
      delete options[culprit];
      outcome = this.core.sheet(options);
    }
    this.showMessages(problems);
    if ('problem' in outcome) return;
    this.heading = outcome.value.title;
    this.paper.innerHTML = sheetBody(outcome.value).text;
  }
}
