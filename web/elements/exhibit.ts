import words from '../../assets/text/widget.json';
import { type Changed, type Command, type Frame, type Load, type StageBinary, unwrap } from '../package/binaries';
import type { ExhibitChanges, ExhibitState } from '../package/types';
import { button, disclosure, download, h, parseSvg, setText } from './dom';
import { type ExhibitControls, exhibitControls } from './exhibit-controls';
import { structureList } from './exhibit-structure';
import { LoadingElement } from './loading';
import { expectedHeight } from './room';
import type { Runtime } from './runtime';
import { Widget } from './widget';

const prefersStill = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

export class ExhibitElement extends Widget<ExhibitState, ExhibitChanges> {
  static readonly observedAttributes =
    'exhibit variant view part signal labels spin compare tour count theme kiosk base'.split(' ');

  private stage!: StageBinary;
  private controls!: ExhibitControls;
  private readonly loads = new Map<Element, Load>();
  private readonly poster = h('div', { class: 'poster' });
  private readonly structure = h('div');
  private readonly explore = disclosure('explore', words.explore, this.structure);
  /** Undefined until the visitor has chosen. */
  private paused: boolean | undefined;
  private readonly pause = button('', () => {
    this.paused = !this.isPaused();
    this.renderMode(this.current as ExhibitState);
    this.canvas.update();
  });
  private filled = 0;
  private travelling = false;
  private drawnAs = '';
  private structuredAs = '';

  constructor() {
    super({ delegatesFocus: true });
  }

  /** @internal For a lab whose `for` names this exhibit. */
  drive(lab: Element, load: Load | null): void {
    if (JSON.stringify(this.loads.get(lab) ?? null) === JSON.stringify(load)) return;
    const moved = this.loads.delete(lab) && load !== null;
    if (load) this.loads.set(lab, load);
    if (!this.current) return;
    if (moved) {
      for (const id of ['drive', 'reveal']) this.send({ id, value: load });
      return;
    }
    // A lab's first result is part of how the page starts, and no change.
    this.current = this.apply(this.current, { id: 'drive', value: load }).state;
    this.home = this.apply(this.home, { id: 'drive', value: load }).state;
    this.render(this.current);
    this.canvas.update();
  }

  protected override reserveRoom(style: CSSStyleDeclaration, width: number): void {
    const below = expectedHeight(this.getAttribute('exhibit') ?? 'die', width);
    // As .exhibit .surface in exhibit.css.
    Object.assign(style, {
      aspectRatio: 'var(--coldplate-aspect-ratio, 3 / 2)',
      width: '100%',
      minHeight: '540px',
      maxHeight: 'var(--coldplate-max-height, 86vh)',
    });
    Object.assign(style, { boxSizing: 'content-box', paddingBottom: `${below}px` });
  }

  protected async load(runtime: Runtime): Promise<() => void> {
    this.stage = await runtime.headlessStage();
    return () => {
      this.controls = exhibitControls(this.twin, (command) => this.send(command));
      this.controls.notes.append(this.pause);
      this.poster.append(h('slot'));
      this.surface.append(this.poster, this.controls.overlay);
      Object.assign(this.surface, { tabIndex: 0 }).setAttribute('role', 'application');
      const saving = (['png', 'svg', 'glb'] as const).map((kind) => button(words.save[kind], () => this.save(kind)));
      this.explore.append(h('div', { class: 'actions way-out' }, ...saving));
      this.frame.classList.add('exhibit');
      this.frame.append(
        this.surface,
        this.controls.trail,
        this.messages,
        this.controls.caption,
        this.explore,
        this.share,
      );
      this.listen();
      this.begin();
      for (const [lab, load] of [...this.loads]) {
        this.loads.delete(lab);
        this.drive(lab, load);
      }
    };
  }

  /** @internal The labs that drive it start again too. */
  override startAgain(): void {
    for (const lab of [...this.loads.keys()]) (lab as ExhibitElement).startAgain();
    this.paused = undefined;
    super.startAgain();
  }

  protected binary(): StageBinary {
    return this.stage;
  }

  protected apply(state: ExhibitState | null, command: Command): Changed<ExhibitState> {
    const changed = this.stage.exhibitCommand(state, command);
    // A visitor flies to the next exhibit; a page that names one gets it at once.
    if (changed.state.exhibit !== state?.exhibit) this.travelling = command.id !== 'set';
    // Asking for Spin is asking for motion.
    if (command.id === 'spin' && changed.state.spin) this.paused = false;
    return changed;
  }

  protected render(state: ExhibitState): void {
    const panel = this.stage.exhibitPanel({ ...state, ...this.attracting }, Object.assign({}, ...this.loads.values()));
    this.filled = panel.gauge?.share ?? 0;
    this.surface.setAttribute('aria-label', panel.description);
    this.controls.update(panel);
    this.renderStructure(state);
    this.renderMode(state);
  }

  protected renderMode({ spin, signal }: ExhibitState): void {
    const moves = (spin || signal) && this.canvas.mode !== 'unavailable';
    // The focus would be lost with the button when it goes.
    if (!moves && this.pause.matches(':focus')) this.surface.focus();
    this.pause.hidden = !moves;
    setText(this.pause, this.isPaused() ? words.play : words.pause);
    if (this.canvas.mode === 'unavailable') void this.drawFallback();
  }

  protected override settled(): void {
    if (this.canvas.mode !== 'unavailable') super.settled();
  }

  protected override describe(): object {
    const room = this.twin.boxOf(this.controls.room);
    return {
      ...super.describe(),
      exhibit: {
        state: { ...this.current, ...this.attracting },
        room,
        filled: this.filled,
        still: prefersStill(),
        paused: this.isPaused(),
        travel: this.travelling,
      },
    };
  }

  protected override onFrame(frame: Frame): void {
    this.controls.placeLabels(frame.labels);
    super.onFrame(frame);
  }

  private isPaused(): boolean {
    return this.paused ?? prefersStill();
  }

  private listen(): void {
    this.frame.addEventListener('keydown', (event) => {
      const target = event.target as HTMLElement;
      if (event.key === 'Escape') target.blur();
      const native = target.matches(event.key === ' ' ? 'button, summary' : event.key.length > 1 ? 'input' : ':not(*)');
      const id = this.controls.commandFor(event.key);
      if (!id || native || event.ctrlKey || event.metaKey || event.altKey || target.closest('details')) return;
      event.preventDefault();
      this.send({ id });
    });
    const zoom = (event: WheelEvent): void => {
      // Until it has been clicked, the widget lets the page scroll past it.
      if (!this.surface.matches(':focus-within') || this.canvas.mode !== 'live') return;
      event.preventDefault();
      this.send({ id: 'wheel', value: event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30) });
    };
    this.surface.addEventListener('wheel', zoom, { passive: false });
    this.poster.onclick = (event) => {
      const part = (event.target as Element).closest('[data-part]')?.getAttribute('data-part');
      if (part) this.send({ id: 'select', value: part });
    };
    this.explore.addEventListener('toggle', () => this.renderStructure(this.current as ExhibitState));
  }

  private renderStructure(state: ExhibitState): void {
    const model = `${state.exhibit} ${state.variant} ${state.count}`;
    if (!this.explore.open) return;
    if (model !== this.structuredAs) {
      this.structuredAs = model;
      const select = (value: string): unknown => this.send({ id: 'select', value });
      this.structure.replaceChildren(...structureList(this.stage.exhibitStructure(state), select));
    }
    for (const part of this.structure.querySelectorAll('button')) {
      part.setAttribute('aria-pressed', String(part.dataset.part === state.part));
    }
  }

  private async drawing(): Promise<string> {
    const core = await LoadingElement.runtime.core();
    const [, , width, height] = this.twin.boxOf(this.controls.room).map((length) => Math.max(100, Math.round(length)));
    return unwrap(core.drawing(this.current?.exhibit, { ...this.current, width, height }));
  }

  private async drawFallback(): Promise<void> {
    const wanted = JSON.stringify([this.current, this.twin.boxOf(this.controls.room)]);
    if (wanted === this.drawnAs) return;
    this.drawnAs = wanted;
    try {
      await LoadingElement.runtime.core();
      // A slider asks for many drawings, and only the last is worth making.
      await new Promise((resolve) => setTimeout(resolve));
      if (wanted !== this.drawnAs) return;
      this.controls.room.replaceChildren(this.poster);
      this.poster.replaceChildren(parseSvg(await this.drawing()));
    } catch (error) {
      this.drawnAs = '';
      this.reportFailure(words.load_failed, error, () => this.drawFallback());
    }
    this.markReady();
  }

  private async save(kind: 'png' | 'svg' | 'glb'): Promise<void> {
    const state = this.current as ExhibitState;
    const name = `coldplate-${state.exhibit}-${state.variant}-${state.view}.${kind}`;
    try {
      if (kind === 'svg') return download(name, await this.drawing(), 'image/svg+xml');
      if (kind === 'png') return download(name, await this.picture(), 'image/png');
      const core = await LoadingElement.runtime.core();
      download(name, unwrap(core.glb(state.exhibit, state)) as Uint8Array<ArrayBuffer>, 'model/gltf-binary');
    } catch (error) {
      this.reportFailure(words.load_failed, error, () => this.save(kind));
    }
  }

  /** The view without its controls, on the stage's colour. */
  private async picture(): Promise<Blob> {
    let source: HTMLCanvasElement | HTMLImageElement | undefined = this.canvas.snapshot({ controls: [] });
    if (!source) {
      source = h('img', { src: `data:image/svg+xml,${encodeURIComponent(await this.drawing())}` });
      await source.decode();
    }
    const copy = h('canvas', { width: source.width, height: source.height });
    const context = copy.getContext('2d') as CanvasRenderingContext2D;
    context.fillStyle = getComputedStyle(this.surface).getPropertyValue('--cp-stage');
    context.fillRect(0, 0, copy.width, copy.height);
    context.drawImage(source, 0, 0);
    return new Promise((resolve) => copy.toBlob((blob) => resolve(blob as Blob)));
  }
}
