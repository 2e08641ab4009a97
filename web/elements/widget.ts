import type { Command, Control, KioskStep, Problem } from '../../build/types/stage';
import { unwrap } from '../package/outcome';
import type { Setup } from '../package/types';
import type { BenchElement } from './bench';
import { h, setAttributes } from './dom';
import { Drawer } from './drawer';
import { FrameLayout } from './frame-layout';
import { Kiosk } from './kiosk';
import { LiveCanvas, type Model, type Stats } from './live-canvas';
import { LoadingElement } from './loading';
import type { Runtime } from './runtime';
import { type SharePanel, sharePanel } from './share-panel';
import { Twin } from './twin';

export interface Changed<State> {
  state: State;
  problems: Problem[];
  notices: string[];
}

interface WidgetBinary {
  kiosk(wait: string, idleSeconds: number, used: boolean): KioskStep;
}

/** Commands that mean nothing to the next lab or exhibit, while the last one's controls are still on show. */
const ofOneSubject = ['slide', 'type', 'tap', 'drag', 'select', 'count'];
const themes = ['auto', 'light', 'dark', 'contrast'];
/** While a page sets one widget, what that does to another is the page's doing too. */
let pageIsSetting = false;

/** An element with state, an HTML twin, and a canvas that draws over the twin whenever it can. */
export abstract class Widget<
  Binary extends WidgetBinary,
  State extends object,
  Changes extends object,
> extends LoadingElement {
  protected readonly surface = h('div', { class: 'surface' });
  protected readonly twin = new Twin(this.surface);
  protected readonly canvas = new LiveCanvas(this.surface, {
    wanted: () => this.shown !== null && this.wantsCanvas(),
    controls: () => this.controlsToDraw(),
    model: () => this.model,
    onCommand: (command) => this.twin.act(command) || this.send(command),
    onMode: () => this.onMode(),
    onLayout: () => this.onLayout(),
  });
  protected readonly layout = new FrameLayout(this.frame);
  protected model: Model | undefined;
  protected binary!: Binary;
  protected current: State | null = null;
  /** It lags behind `current` while the words for another lab or exhibit are on their way. */
  protected shown: State | null = null;
  /** The state as the page set it, without what visitors have done since. */
  protected home: State | null = null;
  protected sharing!: SharePanel;
  protected readonly drawers: Drawer[] = [];
  protected readonly share = this.drawer('share', () => this.renderShare());
  /** @internal Not `kiosk`: React and Vue assign to a property that has an attribute's name. */
  readonly kioskMode: Kiosk = new Kiosk(this.surface, {
    step: (...given) => this.binary.kiosk(...given),
    words: () => this.runtime.words,
    languages: () => (this.runtime.files.language ? '' : (this.bench ?? this).getAttribute('languages')),
    redraw: () => this.redraw(),
    startAgain: () => this.startAgain(),
  });
  private readonly firstAttributes: Record<string, unknown> = {};
  protected readonly queued: Changes[] = [];

  /** As in the package, for a page that has only the script. */
  static async toLink(setup: Setup): Promise<string> {
    return unwrap((await LoadingElement.runtime.labs()).toLink(setup));
  }

  static async fromLink(link: string): Promise<{ setup: Setup; warnings: string[] }> {
    return unwrap((await LoadingElement.runtime.labs()).fromLink(link));
  }

  protected abstract fetchBinary(runtime: Runtime): Promise<Binary>;
  /** Of assets/strings. Given what a page has asked for, it is a guess. */
  protected abstract subjectOf(state: Record<string, unknown> | State): string;
  /** Fills the frame. */
  protected abstract build(): void;
  /** Carries out a command in C++. */
  protected abstract apply(state: State | null, command: Command): Changed<State>;
  /** Brings the twin up to date with the state. */
  protected abstract render(state: State, cause?: Command): void;
  /** Called when the canvas takes over from the twin, or turns out to be unable to. */
  protected abstract renderMode(state: State): void;

  get state(): State {
    return JSON.parse(JSON.stringify(this.current ?? Object.assign({}, ...this.queued)));
  }

  /** Merges: fields that are left out keep their values. */
  set state(changes: Changes) {
    if (this.current) this.set(changes);
    else this.queued.push(changes);
  }

  /** @internal As `state`, but on a visitor's behalf, so that starting again undoes it. */
  merge(changes: object): void {
    if (this.current) this.send({ id: 'set', value: changes });
    else this.queued.push(changes as Changes);
  }

  protected get bench(): BenchElement | undefined {
    return this.parentElement?.localName === 'coldplate-bench' ? (this.parentElement as BenchElement) : undefined;
  }

  get stats(): Stats {
    return { ...this.canvas.stats };
  }

  override connectedCallback(): void {
    this.adoptEarly('state');
    super.connectedCallback();
    if (!this.current) return;
    this.canvas.start(this.runtime);
    this.readKiosk();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // A move within the page disconnects and connects again at once, and need cost nothing.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.canvas.stop();
      this.kioskMode.set(null);
    });
  }

  attributeChangedCallback(name: string, _old: string | null, value: string | null): void {
    if (this.pageAttributes().includes(name)) {
      if (this.current) this.showMessages(this.readPageAttributes());
    } else if (this.current) {
      // Those that belong to the new lab or exhibit may have been set, and refused, before it was named.
      const given = ['lab', 'exhibit', 'story'].includes(name) ? this.attributesThatSuit({ [name]: value }) : {};
      this.set({ ...given, [name]: value });
    } else {
      this.firstAttributes[name] = value;
    }
  }

  /** The attributes that concern the page rather than the state. */
  protected pageAttributes(): string[] {
    return ['theme', 'kiosk', 'base'];
  }

  protected readPageAttributes(): Problem[] {
    this.canvas.refresh();
    void this.renderShare();
    return [...this.checkAttribute('theme', themes), ...this.readKiosk()];
  }

  protected checkAttribute(field: string, allowed: string[], seen = this.getAttribute(field)): Problem[] {
    if (seen === null || allowed.includes(seen.toLowerCase())) return [];
    return [
      {
        field,
        message: this.runtime.words.fill(this.text.not_one_of, { field, allowed: allowed.join(', '), seen }),
      },
    ];
  }

  protected async load(runtime: Runtime): Promise<() => void> {
    // The words are fetched beside the binary, though only that can say whether the page has named a real subject.
    const guess = this.subjectOf(this.current ?? Object.assign({}, this.firstAttributes, ...this.queued));
    if (/^\w+\/[a-z\d-]+$/.test(guess)) runtime.words.fetch(guess).catch(() => {});
    const binary = await this.fetchBinary(runtime);
    if (!this.current) this.binary = binary;
    const wanted = (): State => this.current ?? this.asked().state;
    // The page may name another meanwhile.
    while (!this.canShow(wanted(), runtime)) await this.fetchFor(wanted(), runtime);
    return () => {
      this.binary = binary;
      if (this.current) this.reword();
      else this.begin();
    };
  }

  protected canShow(state: State, { words } = this.runtime): boolean {
    return words.has(this.subjectOf(state));
  }

  protected fetchFor(state: State, { words } = this.runtime): Promise<unknown> {
    return words.fetch(this.subjectOf(state));
  }

  /** What stands in for the attributes that the page leaves out. */
  protected opening(): object {
    return {};
  }

  /** What the page has set so far. */
  private asked(): Changed<State> {
    let all = this.apply(null, { id: 'set', value: { ...this.opening(), ...this.firstAttributes } });
    for (const value of this.queued) {
      const { state, problems, notices } = this.apply(all.state, { id: 'set', value });
      all = { state, problems: [...all.problems, ...problems], notices: [...all.notices, ...notices] };
    }
    return all;
  }

  protected begin(): void {
    const { state, problems, notices } = this.asked();
    this.queued.length = 0;
    this.home = this.current = state;
    this.fillFrame();
    this.showMessages([...problems, ...this.readPageAttributes()], notices);
    if (this.isConnected) this.canvas.start(this.runtime);
  }

  private fillFrame(): void {
    this.sharing = sharePanel(this.text);
    this.share.fill(this.text.share.title, this.sharing.element);
    for (const piece of [this.share.button, this.share.panel]) piece.setAttribute('part', 'share');
    this.share.button.classList.add('way-out');
    this.build();
    this.layout.update();
    this.redraw();
  }

  /** Builds it again in another voice. The state, the drawers and the canvas stay as they are. */
  private reword(): void {
    for (const worded of this.surface.querySelectorAll(':scope > :not(canvas, .swatch)')) worded.remove();
    this.fillFrame();
    this.showMessages([]);
    this.readPageAttributes();
    this.kioskMode.refocus();
  }

  /** With `inline`, the caller shows any messages itself, beside the field that they are about. */
  protected send(command: Command, messages: 'inline' | 'below' = 'below'): Changed<State> {
    const before = this.current as State;
    const unchanged = { state: before, problems: [], notices: [] };
    if (this.shown !== before && ofOneSubject.includes(command.id)) return unchanged;
    let changed: Changed<State>;
    try {
      changed = this.apply(before, command);
      this.current = changed.state;
      this.redraw(command);
      if (pageIsSetting) this.home = this.apply(this.home, command).state;
    } catch (error) {
      this.current = before;
      if (this.subjectOf(before) === this.subjectOf(this.shown as State)) this.shown = before;
      const renewed = this.renewBinary();
      this.reportFailure(`${this.text.crashed} ${(error as Error).message}`, () =>
        renewed.then(() => this.send(command)),
      );
      return unchanged;
    }
    const differs = JSON.stringify(changed.state) !== JSON.stringify(before);
    void this.renderShare();
    this.showMessages(changed.problems, changed.notices);
    if (messages === 'inline') this.messages.replaceChildren();
    if (this.shown === this.current) this.onShown();
    if (differs) this.dispatchEvent(new CustomEvent('change', { bubbles: true, composed: true, detail: this.state }));
    return changed;
  }

  /** @internal Undoes all that visitors have done. */
  startAgain(): void {
    if (!this.current) return;
    this.merge(this.home as State);
    for (const drawer of this.drawers) drawer.show(false);
    for (const open of this.frame.querySelectorAll('details')) open.open = false;
    (this.shadowRoot?.activeElement as HTMLElement | null)?.blur();
    this.redraw();
  }

  protected drawer(name: string, onToggle: (drawer: Drawer) => void = () => {}): Drawer {
    const made = new Drawer(name, (drawer) => {
      onToggle(drawer);
      this.onDrawer(drawer);
      this.canvas.update();
    });
    this.drawers.push(made);
    return made;
  }

  protected abstract onDrawer(drawer: Drawer): void;
  /** Called once a change is on show. */
  protected onShown(): void {}

  protected override fitsReservedRoom(): boolean {
    return this.queued.length === 0 && !this.hasAttribute('hide') && !this.bench;
  }

  protected wantsCanvas(): boolean {
    return true;
  }

  /** `cause` is the command that led to it, if one did. */
  protected redraw(cause?: Command): void {
    const state = this.current as State;
    const waits = !this.canShow(state);
    setAttributes(this.frame, { 'aria-busy': waits && 'true' });
    if (waits) {
      const again = (): void => {
        this.redraw();
        if (this.shown === this.current) this.onShown();
      };
      this.fetchFor(state).then(again, (error) => {
        this.frame.removeAttribute('aria-busy');
        this.reportLoadFailure(error, again);
      });
      return;
    }
    this.shown = state;
    this.render(state, cause);
    this.canvas.update();
  }

  protected controlsToDraw(): Control[] {
    return this.layout.textScale > 1 ? [] : this.twin.measure();
  }

  private set(changes: object): void {
    const was = pageIsSetting;
    pageIsSetting = true;
    try {
      this.merge(changes);
    } finally {
      pageIsSetting = was;
    }
  }

  private async renewBinary(): Promise<void> {
    this.runtime.renew();
    this.binary = await this.fetchBinary(this.runtime).catch(() => this.binary);
    await this.fetchFor(this.shown as State).catch(() => {});
  }

  /** @internal */
  async renderShare(): Promise<void> {
    if (!this.share.open) return;
    try {
      const { runtime } = this;
      const [core, paper, own] = await Promise.all([runtime.core(), runtime.paper(), runtime.museum()]);
      const { bench } = this;
      const subject = bench ? [bench.model.state, bench.lab.state] : this.current;
      this.sharing.update(unwrap(core.share(subject, this.addresses(own))), paper);
    } catch (error) {
      this.reportLoadFailure(error, () => this.renderShare(), this.share.panel);
    }
  }

  private readKiosk(): Problem[] {
    return this.kioskMode.set(this.isConnected ? this.getAttribute('kiosk') : null);
  }

  private attributesThatSuit(subject: object): object {
    const own = ['variant', 'part', 'count', 'inside', 'inputs', 'locked', 'hide'].filter(
      (name) => this.hasAttribute(name) && !this.pageAttributes().includes(name),
    );
    const suits = ([name, value]: [string, unknown]): boolean =>
      this.apply(null, { id: 'set', value: { ...subject, [name]: value } }).problems.length === 0;
    return Object.fromEntries(own.map((name): [string, unknown] => [name, this.getAttribute(name)]).filter(suits));
  }

  private onLayout(): void {
    const { textScale } = this.layout;
    this.layout.update();
    if (textScale !== this.layout.textScale) this.canvas.refresh();
    this.onMode();
  }

  private onMode(): void {
    if (!this.shown) return;
    this.renderMode(this.shown);
    if (this.canvas.settled) this.settled();
  }

  protected settled(): void {
    this.markReady();
  }
}
