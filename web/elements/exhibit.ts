import type { Command, ExhibitPanel, Problem, ShownExhibit } from '../../build/types/stage';
import type { ExhibitChanges, ExhibitState } from '../package/types';
import type { Worded } from '../words/message';
import type { Speaking } from '../words/speaking';
import { annexOf, type Stage } from './annexes';
import { openingOf } from './bench-openings';
import { button, h, type Row, setAttributes, setText } from './dom';
import type { Drawer } from './drawer';
import { type ExhibitControls, exhibitControls } from './exhibit-controls';
import { type Driver, Drivers, type Load } from './exhibit-drivers';
import { listenToKeysAndWheel } from './exhibit-input';
import { Poster } from './exhibit-poster';
import { type FileKind, fileKinds, saveView } from './exhibit-saving';
import { captionSheet, closeButton, viewMenu } from './exhibit-sheets';
import { structureView } from './exhibit-structure';
import type { Model } from './live-canvas';
import type { Runtime } from './runtime';
import { StageWords } from './stage-words';
import { type Changed, Widget } from './widget';

/** Here rather than in the stylesheet, since room is reserved for the stage before that has come. */
const tallest = 'var(--coldplate-max-height, 86vh)';
const stageSize = {
  width: '100%',
  aspectRatio: 'var(--coldplate-aspect-ratio, 3 / 2)',
  minHeight: `max(var(--coldplate-min-height, min(560px, ${tallest})), 300 * var(--px, 1px))`,
  maxHeight: tallest,
};
const pieces = ['trail', 'view', 'tour', 'walk', 'sliders', 'hint', 'callout', 'explore', 'share'];
const restMilliseconds = 180;
const endingTheTour = ['tour', 'tour-next', 'close'];
const closingDrawers = ['tour', 'select', 'show', 'travel'];

const needsOf = ({ exhibit, variant }: ExhibitState): string[] => [exhibit, variant];
const prefersStill = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

export class ExhibitElement extends Widget<Speaking<Stage>, ExhibitState, ExhibitChanges> {
  static readonly observedAttributes =
    'exhibit variant view part signal labels spin compare tour count inside hide theme kiosk base'.split(' ');

  protected override model: Model = {
    needs: () => needsOf(this.shown as ExhibitState),
    show: (stage) => stage.showExhibit(this.describe()),
    onFrame: (stage) => {
      const overlay = stage.overlay();
      this.words.place(overlay);
      this.controls.markOnTrail(overlay.exhibit);
    },
  };
  private controls!: ExhibitControls;
  private views: ((panel: Worded<ExhibitPanel>) => void)[] = [];
  private readonly drivers = new Drivers({
    state: () => this.current,
    shows: () => this.panel.shows,
    foresee: (command) => this.apply(this.current, command).state,
    send: (command) => this.send(command),
    start: (command) => {
      this.known = this.current = this.apply(this.current, command).state;
      this.home = this.apply(this.home, command).state;
      this.redraw();
    },
  });
  private readonly stage = h('div', { class: 'stage' });
  private readonly menu = this.drawer('menu');
  private poster!: Poster;
  private words!: StageWords;
  private structure!: Row<ExhibitState>;
  private readonly explore = this.drawer('explore', () => this.renderStructure(this.shown as ExhibitState));
  /** Undefined until the visitor has chosen. */
  private paused: boolean | undefined;
  private readonly pause = button('', () => {
    this.paused = !this.isPaused();
    this.renderMode(this.shown as ExhibitState);
    this.canvas.update();
  });
  private panel!: Worded<ExhibitPanel>;
  /** The state that the labs and the bench last heard of. */
  private known!: ExhibitState;
  private beforeTour: ExhibitState | undefined;
  private travelling = false;
  /** Whether the last change of exhibit named a count or a variant too. */
  private specified = false;
  private hinting = true;
  private held: number | undefined;
  private holding = 0;

  constructor() {
    super({ delegatesFocus: true });
  }

  /** Selects a part, and brings it into view. */
  showPart(part: string): void {
    if (this.current) this.send({ id: 'show', value: part });
    else this.merge({ view: 'exploded', part });
  }

  /** @internal */
  drive(lab: Driver, load: Load | null): void {
    if (!this.drivers.take(lab, load)) return;
    // A bench has opened on the view that suits it, and has to be asked for another.
    const mayOpen = !this.bench || openingOf(this.known.exhibit).opens.view !== 'real';
    if (mayOpen && this.known.view === 'real') this.send({ id: 'reveal', value: load });
    void this.renderShare();
  }

  protected override reserveRoom(style: CSSStyleDeclaration): void {
    Object.assign(style, this.bench ? { height: '100%' } : stageSize);
  }

  protected override fitsReservedRoom(): boolean {
    return false;
  }

  protected fetchBinary(runtime: Runtime): Promise<Speaking<Stage>> {
    runtime.prefetch(annexOf(this.state.exhibit ?? this.getAttribute('exhibit') ?? 'die'));
    return runtime.exhibits();
  }

  protected override opening(): object {
    return this.bench ? openingOf(this.getAttribute('exhibit')).opens : {};
  }

  protected subjectOf({ exhibit }: { exhibit?: unknown }): string {
    return `exhibits/${exhibit ?? 'die'}`;
  }

  protected build(): void {
    const { text, menu, explore, share } = this;
    const send = (command: Command): unknown => this.send(command);
    if (!this.words) this.listen();
    this.words = new StageWords(this.twin, this.runtime.words, send);
    this.controls = exhibitControls(this.twin, this.runtime.words, menu.button, send);
    this.controls.notes.append(this.pause);
    const select = (value: string): unknown => send({ id: 'select', value });
    this.poster = new Poster(this.twin, this.controls.room, this.runtime.core, select);
    this.structure = structureView((state) => this.binary.exhibitStructure(state), text, select);
    this.controls.overlay.append(this.words.labels);
    this.surface.append(this.poster.element, this.words.scale, this.controls.overlay);
    Object.assign(this.surface, { tabIndex: 0 }).setAttribute('role', 'application');

    // A bench's stage is kept clear for the model.
    if (this.bench) this.controls.doorway.remove();
    const choices = viewMenu(text, send, this.bench ? [this.controls.sliders] : []);
    const caption = captionSheet(text, send);
    this.views = [choices.update, caption.update];
    const saving = fileKinds.map((kind) => button(text.save[kind], () => this.save(kind)));
    menu.fill(text.view, choices.element, h('div', { class: 'links' }, explore.button, share.button));
    explore.button.classList.add('explorer');
    explore.fill(text.explore, this.structure.element);
    share.fill(text.share_or_save, this.sharing.element, h('div', { class: 'actions' }, ...saving));
    for (const drawer of this.drawers) {
      const close = closeButton(text, () => drawer.show(false));
      drawer.panel.prepend(
        h('div', { class: 'head' }, h('p', { class: 'kicker' }, drawer.button.textContent ?? ''), close),
      );
      drawer.panel.classList.add('pane');
    }
    if (!this.bench) Object.assign(this.stage.style, stageSize);
    this.stage.replaceChildren(
      this.surface,
      menu.panel,
      explore.panel,
      share.panel,
      caption.element,
      this.controls.trail,
    );
    this.frame.classList.add('exhibit');
    this.frame.append(this.stage, this.messages);
  }

  protected override begin(): void {
    const counted = this.queued.some((changes) => 'count' in changes);
    super.begin();
    this.known = this.current as ExhibitState;
    this.drivers.givesWayTo = counted && this.bench ? 'all' : this.panel.variants[0]?.current ? 'nothing' : 'variant';
    for (const lab of this.drivers.labs) this.drivers.meet(lab);
    // For the museum's own pages: `ready` does not come again after a failure.
    this.dispatchEvent(new Event('coldplate-begin'));
  }

  /** @internal The labs that drive it start again too. */
  override startAgain(): void {
    this.paused = undefined;
    super.startAgain();
    for (const lab of this.drivers.labs) lab.startAgain();
    this.bench?.startAgain();
    this.hinting = true;
    if (this.current) this.redraw();
  }

  protected override send(command: Command): Changed<ExhibitState> {
    const before = this.current as ExhibitState;
    const { id, value } = command;
    if (!before.tour) this.beforeTour = before;
    if (id === 'set') this.specified = ['count', 'variant'].some((key) => key in Object(value));
    else if (!['drive', 'reveal', 'turn', 'wheel'].includes(id)) this.hinting = false;
    if (closingDrawers.includes(id) && !this.explore.panel.matches(':focus-within')) this.closeDrawers();
    if (!endingTheTour.includes(id)) return super.send(command);
    const opening = this.bench && openingOf(before.exhibit).opens;
    return super.send({ id, value: this.beforeTour?.exhibit === before.exhibit ? this.beforeTour : opening });
  }

  protected override onShown(): void {
    const [before, now] = [this.known, this.current as ExhibitState];
    this.known = now;
    if (this.bench && before.count !== now.count && this.drivers.labs.length === 0) this.drivers.givesWayTo = 'all';
    if (before.exhibit === now.exhibit) this.drivers.leadIfChanged(before);
    else this.arrive(now);
    this.drivers.tell();
  }

  private arrive(now: ExhibitState): void {
    const leads = this.specified && !this.travelling;
    this.bench?.arrive(now.exhibit);
    if (this.bench && this.travelling) this.merge(openingOf(now.exhibit).opens);
    if (leads) {
      // The new lab has driven it meanwhile.
      this.merge({ variant: now.variant, ...(now.count !== undefined && { count: now.count }) });
      this.drivers.lead();
    } else {
      this.drivers.drive();
    }
  }

  protected onDrawer(drawer: Drawer): void {
    this.arrange(() => drawer.open && this.closeDrawers(drawer));
    if (this.menu.open) addEventListener('pointerdown', this.closeIfOutside);
    else removeEventListener('pointerdown', this.closeIfOutside);
  }

  override disconnectedCallback(): void {
    this.menu.show(false);
    super.disconnectedCallback();
  }

  private readonly closeIfOutside = (event: Event): void => {
    if (!event.composedPath().includes(this)) this.menu.show(false);
  };

  protected apply(state: ExhibitState | null, command: Command): Changed<ExhibitState> {
    const changed = this.binary.exhibitCommand(state ?? this.binary.firstExhibit(), command);
    // A visitor flies to the next exhibit; a page that names one gets it at once.
    if (changed.state.exhibit !== state?.exhibit) this.travelling = command.id !== 'set';
    // Asking for Spin is asking for motion.
    if (command.id === 'spin' && changed.state.spin) this.paused = false;
    return changed;
  }

  protected render(state: ExhibitState, cause?: Command): void {
    // A lab's slider mostly changes nothing but the gauge.
    if (cause?.id === 'drive' && JSON.stringify(state) === JSON.stringify(this.known)) {
      Object.assign(this.panel, { gauge: this.binary.exhibitGauge(state, this.drivers.load) });
      return;
    }
    const slid = this.panel?.rebuilds && ['drive', 'count'].includes(cause?.id ?? '');
    this.holdCount(slid && this.canvas.mode === 'live' ? (this.held ?? this.known.count) : undefined);
    const panel = this.binary.exhibitPanel({ ...state, ...this.kioskMode.attracting }, this.drivers.load);
    this.panel = panel;
    this.surface.setAttribute('aria-label', panel.description);
    this.stage.classList.toggle('measured', !state.inside && (state.compare || state.labels));
    this.arrange(() => {
      const hint = this.bench && panel.views.some(({ id }) => id === 'inside') ? this.text.hint_walk : this.text.hint;
      const hinted = this.hinting && !state.inside ? hint : panel.caption.text;
      this.controls.update(panel, panel.caption.kicker ? '' : hinted);
      for (const view of this.views) view(panel);
    });
    this.renderStructure(state);
    this.renderMode(state);
  }

  protected renderMode({ exhibit, spin, signal, inside }: ExhibitState): void {
    const moves = (spin || signal) && this.canvas.mode !== 'unavailable';
    // The focus would be lost with the button when it goes.
    if (!moves && this.pause.matches(':focus')) this.surface.focus();
    this.pause.hidden = !moves;
    setText(this.pause, this.isPaused() ? this.text.play : this.text.pause);
    // A live canvas names each level as it flies through.
    if (this.canvas.mode !== 'live' || !this.travelling || !this.canvas.visible) this.controls.markOnTrail(exhibit);
    if (this.canvas.mode !== 'unavailable') return;
    // A drawing is always from above.
    if (inside) queueMicrotask(() => this.merge({ inside: false }));
    else void this.drawFallback();
  }

  protected override pageAttributes(): string[] {
    return [...super.pageAttributes(), 'hide'];
  }

  protected override readPageAttributes(): Problem[] {
    const hidden =
      this.getAttribute('hide')
        ?.toLowerCase()
        .match(/[^\s,;]+/g) ?? [];
    this.frame.dataset.hide = hidden.join(' ');
    const problems = [
      ...super.readPageAttributes(),
      ...hidden.flatMap((seen) => this.checkAttribute('hide', pieces, seen)),
    ];
    // They follow this exhibit's `kiosk`.
    for (const lab of this.drivers.labs) lab.driveTarget();
    return problems;
  }

  protected override settled(): void {
    if (this.canvas.mode !== 'unavailable') super.settled();
  }

  /** Building a hall at every stop would hold up a slider, so the last one stays until that has rested. */
  private holdCount(count: number | undefined): void {
    clearTimeout(this.holding);
    this.held = count;
    setAttributes(this.stage, { 'aria-busy': count !== undefined && 'true' });
    if (count === undefined) return;
    this.holding = window.setTimeout(() => {
      this.holdCount(undefined);
      this.canvas.update();
    }, restMilliseconds);
  }

  private describe(): ShownExhibit {
    return {
      state: { ...(this.shown as ExhibitState), ...this.kioskMode.attracting, ...(this.held && { count: this.held }) },
      room: this.twin.boxOf(this.controls.room),
      nameWidths: this.words.measure(this.panel.parts),
      rightToLeft: this.twin.rightToLeft,
      scaleBar: this.words.scale.offsetHeight > 0,
      filled: this.panel.gauge?.share ?? 0,
      over: this.panel.gauge?.over ?? false,
      stages: this.panel.gauge?.stages ?? 0,
      traffic: this.panel.gauge?.traffic ?? 0,
      calloutSize: this.words.measureCallout(this.panel.gauge),
      still: prefersStill(),
      paused: this.isPaused(),
      travel: this.travelling,
    };
  }

  private closeDrawers(but?: Drawer): boolean {
    const open = this.drawers.filter((drawer) => drawer.open && drawer !== but);
    for (const drawer of open) drawer.show(false);
    return open.length > 0;
  }

  /** One sheet shows at a time. */
  private arrange(change: () => void = () => {}): void {
    const focused = this.shadowRoot?.activeElement as HTMLElement | null;
    change();
    const drawer = this.drawers.find(({ open }) => open);
    const sheet = drawer?.panel.id ?? (this.panel.caption.kicker ? 'caption' : '');
    this.stage.dataset.sheet = sheet;
    this.bench?.describe(this.panel.title, sheet !== '', this.frame);
    // The focus would be lost with a button that has gone.
    if (!focused || focused.offsetWidth > 0) return;
    const next = drawer?.panel ?? this.stage.querySelector('.caption .actions');
    const heir = [next?.querySelector<HTMLElement>('[data-id="tour-next"], .close'), this.surface];
    heir.find((element) => element?.offsetWidth)?.focus({ preventScroll: true });
  }

  private isPaused(): boolean {
    return this.paused ?? prefersStill();
  }

  private listen(): void {
    listenToKeysAndWheel(this.frame, this.surface, {
      commandFor: (key) => {
        const { views, toggles, camera, tour, actions, shortcuts } = this.panel;
        const buttons = [...views, ...toggles, ...camera, tour, ...actions, ...shortcuts];
        return buttons.find(({ keys }) => keys.includes(key.length === 1 ? key.toUpperCase() : key))?.id;
      },
      dismiss: () => this.closeDrawers(),
      send: (command) => this.send(command),
    });
  }

  private renderStructure(state: ExhibitState): void {
    if (!this.explore.open) return;
    const again = (): void => this.renderStructure(this.shown as ExhibitState);
    if (needsOf(state).every(this.binary.canBuild)) this.structure.update(state);
    else
      Promise.all(needsOf(state).map(this.binary.prepare)).then(again, (error) => this.reportLoadFailure(error, again));
  }

  private async drawFallback(): Promise<void> {
    try {
      if (!(await this.poster.show(this.current as ExhibitState))) return;
    } catch (error) {
      this.reportLoadFailure(error, () => this.drawFallback());
    }
    this.markReady();
  }

  private async save(kind: FileKind): Promise<void> {
    await saveView(kind, {
      state: this.current as ExhibitState,
      backdrop: getComputedStyle(this.surface).getPropertyValue('--cp-stage'),
      stage: this.stage,
      core: this.runtime.core,
      drawing: () => this.poster.drawing(this.current as ExhibitState),
      snapshot: () => this.canvas.snapshot(),
      paintWords: (context) => this.words.paint(context),
    }).catch((error) => this.reportLoadFailure(error, () => this.save(kind)));
  }
}
