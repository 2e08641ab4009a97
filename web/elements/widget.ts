import words from '../../assets/text/widget.json';
import { type Changed, type Command, type Frame, type Problem, unwrap } from '../package/binaries';
import type { Setup } from '../package/types';
import { h } from './dom';
import { LiveCanvas, type Stats } from './live-canvas';
import { LoadingElement } from './loading';
import { Twin } from './twin';

const themes = ['auto', 'light', 'dark', 'contrast'];

/** An element with state, an HTML twin, and a canvas that draws over the twin whenever it can. */
export abstract class Widget<State extends object, Changes extends object> extends LoadingElement {
  protected readonly surface = h('div', { class: 'surface' });
  protected readonly twin = new Twin(this.surface);
  protected readonly canvas = new LiveCanvas(this.surface, {
    wanted: () => this.current !== null && this.wantsCanvas(),
    describe: () => this.describe(),
    onFrame: (frame) => this.onFrame(frame),
    onMode: () => this.onMode(),
  });
  protected current: State | null = null;
  private readonly firstAttributes: Record<string, unknown> = {};
  private readonly queued: Changes[] = [];

  /** As in the package, for a page that has only the script. */
  static async toLink(setup: Setup): Promise<string> {
    return unwrap((await LoadingElement.runtime.core()).toLink(setup));
  }

  static async fromLink(link: string): Promise<{ setup: Setup; warnings: string[] }> {
    return unwrap((await LoadingElement.runtime.core()).fromLink(link));
  }

  /** Carries out a command in C++. */
  protected abstract apply(state: State | null, command: Command): Changed<State>;
  /** Brings the twin up to date with the state. */
  protected abstract render(state: State): void;
  /** Called when the canvas takes over from the twin, or turns out to be unable to. */
  protected abstract renderMode(state: State): void;

  get state(): State {
    return JSON.parse(JSON.stringify(this.current ?? Object.assign({}, ...this.queued)));
  }

  /** Merges: fields that are left out keep their values. */
  set state(changes: Changes) {
    if (this.current) this.send({ id: 'set', value: changes });
    else this.queued.push(changes);
  }

  get stats(): Stats {
    return { ...this.canvas.stats };
  }

  override connectedCallback(): void {
    // A page may have assigned `state` before the element was defined, which hides the accessor.
    const early = Object.getOwnPropertyDescriptor(this, 'state');
    if (early && Reflect.deleteProperty(this, 'state')) this.state = early.value;
    super.connectedCallback();
    if (this.current) this.canvas.start(LoadingElement.runtime);
  }

  disconnectedCallback(): void {
    // A move within the page disconnects and connects again at once, and need cost nothing.
    queueMicrotask(() => this.isConnected || this.canvas.stop());
  }

  attributeChangedCallback(name: string, _old: string | null, value: string | null): void {
    if (this.pageAttributes().includes(name)) {
      if (this.current) this.showMessages(this.readPageAttributes());
    } else if (this.current) {
      // Those that belong to the new lab or exhibit may have been set, and refused, before it was named.
      const given = name === 'lab' || name === 'exhibit' ? this.attributesThatSuit({ [name]: value }) : {};
      this.send({ id: 'set', value: { ...given, [name]: value } });
    } else {
      this.firstAttributes[name] = value;
    }
  }

  /** The attributes that concern the page rather than the state. */
  protected pageAttributes(): string[] {
    return ['theme'];
  }

  protected readPageAttributes(): Problem[] {
    this.canvas.refresh();
    return this.checkAttribute('theme', themes);
  }

  protected checkAttribute(field: string, allowed: string[]): Problem[] {
    const seen = this.getAttribute(field);
    if (seen === null || allowed.includes(seen.toLowerCase())) return [];
    return [{ field, message: `${field} ${words.must_be_one_of} ${allowed.join(', ')}${words.but_it_is} “${seen}”.` }];
  }

  protected begin(): void {
    const problems: Problem[] = [];
    const notices: string[] = [];
    for (const value of [this.firstAttributes, ...this.queued.splice(0)]) {
      const changed = this.apply(this.current, { id: 'set', value });
      this.current = changed.state;
      problems.push(...changed.problems);
      notices.push(...changed.notices);
    }
    this.canvas.classifyWidth();
    this.render(this.current as State);
    this.showMessages([...problems, ...this.readPageAttributes()], notices);
    if (this.isConnected) this.canvas.start(LoadingElement.runtime);
  }

  /** With `inline`, the caller shows any messages itself, beside the field that they are about. */
  protected send(command: Command, messages: 'inline' | 'below' = 'below'): Changed<State> {
    const changed = this.apply(this.current, command);
    const differs = JSON.stringify(changed.state) !== JSON.stringify(this.current);
    this.current = changed.state;
    this.render(changed.state);
    this.canvas.update();
    this.showMessages(changed.problems, changed.notices);
    if (messages === 'inline') this.messages.replaceChildren();
    if (differs) this.dispatchEvent(new CustomEvent('change', { bubbles: true, composed: true, detail: this.state }));
    return changed;
  }

  protected wantsCanvas(): boolean {
    return true;
  }

  protected describe(): object {
    return { controls: this.twin.measure() };
  }

  protected onFrame(frame: Frame): void {
    for (const command of frame.commands) if (!this.twin.act(command)) this.send(command);
  }

  private attributesThatSuit(subject: object): object {
    const own = ['variant', 'part', 'count', 'inputs', 'locked', 'hide'].filter((name) => this.hasAttribute(name));
    const suits = ([name, value]: [string, unknown]): boolean =>
      this.apply(null, { id: 'set', value: { ...subject, [name]: value } }).problems.length === 0;
    return Object.fromEntries(own.map((name): [string, unknown] => [name, this.getAttribute(name)]).filter(suits));
  }

  private onMode(): void {
    if (!this.current) return;
    this.renderMode(this.current);
    if (this.canvas.settled) this.settled();
  }

  protected settled(): void {
    this.markReady();
  }
}
