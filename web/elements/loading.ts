import words from '../../assets/text/widget.json';
import type { Problem } from '../package/binaries';
import { button, h } from './dom';
import type { Runtime } from './runtime';

// Lets a server-side renderer import the elements without a DOM.
const Base = globalThis.HTMLElement ?? (class {} as typeof HTMLElement);

/** What all the elements share: loading, `ready`, and messages. Its children show until it has loaded. */
export abstract class LoadingElement extends Base {
  /** @internal */
  static runtime: Runtime;

  /** Resolves after the first live frame, or once the fallback is usable. */
  readonly ready: Promise<void>;
  protected readonly frame = h('div', { class: 'widget' });
  protected readonly messages = h('div', { class: 'messages', role: 'status' });
  protected markReady!: () => void;
  private readonly waiting = h('div', {}, h('slot'));
  private started = false;
  private styled = false;

  constructor(options: { delegatesFocus?: boolean } = {}) {
    super();
    this.ready = new Promise((resolve) => {
      this.markReady = resolve;
    });
    this.attachShadow({ mode: 'open', ...options }).append(this.waiting);
  }

  connectedCallback(): void {
    if (this.started) return;
    this.started = true;
    this.reserveRoom(this.waiting.style);
    void this.tryToLoad();
  }

  /** Fetches what the element needs, and returns the step that fills its frame once that is styled and shown. */
  protected abstract load(runtime: Runtime): Promise<() => void>;

  /** Sizes the box that stands in until the stylesheet has come, so that the page does not jump. */
  protected reserveRoom(_style: CSSStyleDeclaration): void {}

  /** A page may have assigned a property before the element was defined, which hides its accessor. */
  protected adoptEarly(name: string): void {
    const early = Object.getOwnPropertyDescriptor(this, name);
    if (early && Reflect.deleteProperty(this, name)) Reflect.set(this, name, early.value);
  }

  /** Where students may find the museum, best first. */
  protected addresses(own: string): string[] {
    return [own, this.getAttribute('base') ?? '', COLDPLATE_BASE_URL];
  }

  protected showMessages(problems: Problem[], notices: string[] = []): void {
    this.messages.replaceChildren(
      ...problems.map(({ message }) => h('p', { class: 'problem', role: 'alert' }, message)),
      ...notices.map((notice) => h('p', { class: 'notice' }, notice)),
    );
    for (const problem of problems) this.fireError(problem);
  }

  private fireError(problem: Problem): void {
    // It does not bubble, or window.onerror would take it for a script's failure.
    this.dispatchEvent(Object.assign(new CustomEvent('error', { detail: problem }), problem));
  }

  private async tryToLoad(): Promise<void> {
    const { runtime } = LoadingElement;
    try {
      const styles = this.styled ? undefined : runtime.files.addStyles(this.shadowRoot as ShadowRoot);
      const [fill] = await Promise.all([
        this.load(runtime),
        styles?.then(() => {
          this.styled = true;
        }),
        runtime.fonts(),
      ]);
      this.waiting.replaceWith(this.frame);
      fill();
    } catch (error) {
      const message = `${words.load_failed} ${error instanceof Error ? error.message : error}`;
      const notice = h('p', { class: 'failure', role: 'alert' }, `${message} `);
      notice.append(
        button(words.retry, () => {
          notice.remove();
          void this.tryToLoad();
        }),
      );
      this.waiting.append(notice);
      this.fireError({ field: '', message });
      this.markReady();
    }
  }
}
