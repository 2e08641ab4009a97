import type { Problem } from '../package/outcome';
import { button, h } from './dom';
import type { Stylesheet } from './files';
import { loadFailure } from './load-failure';
import type { Runtime } from './runtime';
import type { WidgetText } from './strings';
import { voiceOf, watchVoice } from './voice';

// Lets a server-side renderer import the elements without a DOM.
export const Base = globalThis.HTMLElement ?? (class {} as typeof HTMLElement);

/** Room that was reserved and not needed is kept up to this, since a little slack shows less than a jump. */
const maxSlack = 160;

/** What all the elements share: loading, `ready`, and messages. Its children show until it has loaded. */
export abstract class LoadingElement extends Base {
  /** @internal */
  static runtime: Runtime;

  /** Resolves after the first live frame, or once the fallback is usable. */
  readonly ready: Promise<void>;
  protected readonly frame = h('div', { class: 'widget', part: 'frame' });
  protected readonly messages = h('div', { class: 'messages', role: 'status' });
  protected markReady!: () => void;
  /** There once it has loaded. */
  protected text!: WidgetText;
  /** For the voice that is on show. */
  protected runtime = LoadingElement.runtime;
  private loaded = false;
  private readonly waiting = h('div', {}, h('slot', {}, h('p')));
  private started = false;
  private styled = false;

  constructor(options: { delegatesFocus?: boolean } = {}) {
    super();
    this.ready = new Promise((resolve) => {
      this.markReady = resolve;
    });
    // Through the CSSOM, since the stylesheet has yet to come.
    const { style } = this.waiting.querySelector('p') as HTMLElement;
    Object.assign(style, { margin: 0, padding: '2em', textAlign: 'center' });
    this.attachShadow({ mode: 'open', ...options }).append(this.waiting);
  }

  connectedCallback(): void {
    watchVoice(this, () => this.followVoice());
    if (this.started) return void this.followVoice();
    this.started = true;
    void this.tryToLoad();
  }

  disconnectedCallback(): void {
    watchVoice(this);
  }

  /** The keys of the texts that read `shown`, or that hold it, for a file of `words`. */
  findKeys(shown: string): Promise<{ key: string; text: string }[]> {
    return this.runtimeNow().words.findKeys(String(shown));
  }

  /** Fetches what the element needs, and returns the step that fills its frame once that is styled and shown. It is called again for another voice. */
  protected abstract load(runtime: Runtime): Promise<() => void>;

  protected get stylesheet(): Stylesheet {
    return 'coldplate.css';
  }

  /** Sizes the box that stands in until the element has loaded, so that the page does not jump. */
  protected reserveRoom(_style: CSSStyleDeclaration, _width: number): void {}

  /** False if it has been set up so differently that the room would be left plainly empty. */
  protected fitsReservedRoom(): boolean {
    return true;
  }

  /** A page may have assigned a property before the element was defined, which hides its accessor. */
  protected adoptEarly(name: string): void {
    const early = Object.getOwnPropertyDescriptor(this, name);
    if (early && Reflect.deleteProperty(this, name)) Reflect.set(this, name, early.value);
  }

  /** Where students may find the museum, best first. */
  protected addresses(own: string): string[] {
    return [own, this.getAttribute('base') ?? '', COLDPLATE_BASE_URL];
  }

  protected showMessages(problems: Problem[], notices: string[] = [], parent: HTMLElement = this.messages): void {
    parent.replaceChildren(
      ...problems.map(({ message }) => h('p', { class: 'problem', role: 'alert' }, message)),
      ...notices.map((notice) => h('p', { class: 'notice' }, notice)),
    );
    for (const problem of problems) this.fireError(problem);
  }

  /** Says what went wrong, in `parent`, and offers to try again. */
  protected reportFailure(message: string, retry: () => void, parent: HTMLElement = this.messages): void {
    const notice = h('p', { class: 'problem failure', role: 'alert' }, `${message} `);
    notice.append(
      button(this.runtime.words.loading.retry, () => {
        notice.remove();
        retry();
      }),
    );
    parent.querySelector('.failure')?.remove();
    parent.prepend(notice);
    this.fireError({ field: '', message });
  }

  protected reportLoadFailure(error: unknown, retry: () => void, parent: HTMLElement = this.messages): void {
    this.reportFailure(loadFailure(error, this.runtime.words.loading), retry, parent);
  }

  private fireError(problem: Problem): void {
    // It does not bubble, or window.onerror would take it for a script's failure.
    this.dispatchEvent(Object.assign(new CustomEvent('error', { detail: problem }), problem));
  }

  private runtimeNow(): Runtime {
    return LoadingElement.runtime.speaking(voiceOf(this));
  }

  private speak(runtime: Runtime, fill: () => void): void {
    const { widget, language, problems } = runtime.words;
    this.runtime = runtime;
    this.text = widget;
    Object.assign(this.frame, { dir: language.direction, lang: language.id });
    fill();
    if (problems.length > 0) this.showMessages(problems, [], this.frame.appendChild(h('div', { class: 'messages' })));
  }

  /** The last voice stays until the next has come. */
  private async followVoice(): Promise<void> {
    const runtime = this.runtimeNow();
    if (!this.loaded || runtime === this.runtime) return;
    try {
      const [fill] = await Promise.all([this.load(runtime), runtime.fonts()]);
      if (runtime !== this.runtimeNow() || runtime === this.runtime) return;
      this.frame.replaceChildren();
      this.frame.style.removeProperty('min-height');
      this.speak(runtime, fill);
    } catch (error) {
      this.reportLoadFailure(error, () => this.followVoice());
    }
  }

  private async tryToLoad(): Promise<void> {
    const runtime = this.runtimeNow();
    const { waiting, frame } = this;
    this.runtime = runtime;
    waiting.querySelector('slot p')?.replaceChildren(runtime.words.loading.loading);
    const reserve = (): void => this.reserveRoom(waiting.style, waiting.offsetWidth);
    const sizes = new ResizeObserver(() => requestAnimationFrame(() => loading && reserve()));
    let loading = true;
    Object.assign(waiting.style, { overflow: 'hidden', borderRadius: '16px', background: 'rgb(128 128 128 / 8%)' });
    reserve();
    sizes.observe(waiting);
    try {
      const styles = this.styled ? undefined : runtime.files.addStyles(this.shadowRoot as ShadowRoot, this.stylesheet);
      const [fill] = await Promise.all([
        this.load(runtime),
        styles?.then(() => {
          this.styled = true;
        }),
        runtime.fonts(),
      ]);
      const reserved = this.fitsReservedRoom() ? waiting.getBoundingClientRect().height : 0;
      waiting.replaceWith(frame);
      this.speak(runtime, fill);
      if (reserved - frame.offsetHeight < maxSlack) frame.style.minHeight = `${reserved}px`;
      this.loaded = true;
      void this.followVoice();
    } catch (error) {
      // The children are now all that there is, and must show in full.
      waiting.removeAttribute('style');
      waiting.querySelector('slot')?.replaceChildren();
      frame.replaceWith(waiting);
      frame.replaceChildren();
      this.reportLoadFailure(error, () => this.tryToLoad(), waiting);
      this.markReady();
    }
    loading = false;
    sizes.disconnect();
  }
}
