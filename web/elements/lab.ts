import type { Control } from '../../build/types/controls';
import type { Command, LabPanel as Panel, Problem } from '../../build/types/labs';
import type { LabsBinary } from '../package/binaries';
import type { LabChanges, LabState, Result } from '../package/types';
import type { Worded } from '../words/message';
import { type Annexed, pictureOf } from './annexes';
import { button, h, setAttributes, setText } from './dom';
import type { Drawer } from './drawer';
import { ExhibitElement } from './exhibit';
import type { Load } from './exhibit-drivers';
import { expectedHeight } from './expected-height';
import type { LabViews, Stylesheet } from './files';
import type { LabChart } from './lab-chart';
import type { LabInputs } from './lab-inputs';
import type { Runtime } from './runtime';
import { type Changed, Widget } from './widget';

type LabPanel = Worded<Panel>;

export class LabElement extends Widget<LabsBinary & Annexed, LabState, LabChanges> {
  static readonly observedAttributes = ['lab', 'inputs', 'locked', 'hide', 'for', 'controls', 'theme', 'kiosk', 'base'];

  private pieces!: LabViews;
  private chart!: LabChart;
  private fields!: LabInputs;
  private readonly settings = this.drawer('settings');
  private readonly working = this.drawer('working');
  private panel: LabPanel | undefined;
  private onlyOneInFront = false;
  private choosing = false;
  private views!: Record<'front' | 'settings' | 'working', ((panel: LabPanel) => void)[]>;
  /** The drawers that were shut have not been kept up. */
  private brief = false;
  private driven: ExhibitElement | undefined;

  /** As from `evaluate`. Null until the lab has loaded. */
  get result(): Result | null {
    if (!this.current || !this.runtime.words.fetchNow(this.subjectOf(this.current))) return null;
    if (this.current !== this.shown) this.redraw();
    return this.binary.labResult(this.current);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.driveTarget();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.chart?.pause();
    this.driveTarget();
  }

  protected override get stylesheet(): Stylesheet {
    return 'coldplate-lab.css';
  }

  protected override reserveRoom(style: CSSStyleDeclaration, width: number): void {
    style.height = `${this.bench ? 300 : expectedHeight(this.getAttribute('lab') ?? 'gpu-memory', width, 700)}px`;
  }

  protected async fetchBinary(runtime: Runtime): Promise<LabsBinary & Annexed> {
    const labs = runtime.labs();
    const guess = this.state.lab ?? this.getAttribute('lab') ?? 'gpu-memory';
    if (/^[a-z-]+$/.test(guess)) runtime.prefetch(pictureOf(guess));
    // An exhibit further down the page may bring all that the canvas needs.
    if (this.wantsCanvas() && !document.querySelector('coldplate-exhibit') && !this.hasAttribute('for'))
      runtime.prefetch('controls');
    const [binary, pieces] = await Promise.all([labs, runtime.files.module('lab-views'), this.pageParsed()]);
    this.pieces = pieces;
    return binary;
  }

  protected subjectOf({ lab }: { lab?: unknown }): string {
    return `labs/${lab ?? 'gpu-memory'}`;
  }

  protected override canShow(state: LabState, runtime?: Runtime): boolean {
    return super.canShow(state, runtime) && this.binary.canBuild(state.lab);
  }

  protected override fetchFor(state: LabState, runtime?: Runtime): Promise<unknown> {
    return Promise.all([super.fetchFor(state, runtime), this.binary.prepare(state.lab)]);
  }

  protected build(): void {
    const { text } = this;
    const { LabChart, labInputs, labAnswer, labWorking, labChallenges, modelReader } = this.pieces;
    const send = (command: Command): Changed<LabState> => this.send(command);
    const before = this.chart;
    before?.pause();
    this.chart = new LabChart(this.twin, this.canvas, this.layout, this.runtime, send, (request) =>
      this.binary.labChart(this.shown as LabState, request),
    );
    if (before) this.chart.shown = before.shown;
    this.fields = labInputs(this.twin, this.runtime.words, (command) => {
      this.choosing = command.id === 'type';
      const changed = this.send(command, 'inline');
      this.choosing = false;
      return changed;
    });
    const answer = labAnswer(this.runtime.words, send);
    const [working, challenges] = [labWorking(), labChallenges(text)];
    const reader = modelReader(
      this.runtime,
      this.frame,
      send,
      (...messages) => this.showMessages(...messages),
      () => this.settings.show(true),
    );
    const pin = button('', () => send({ id: 'pin' }));
    const said = h('div', { class: 'messages', role: 'status' });
    const warnings = h('ul', { class: 'warnings' });
    const rest = (panel: LabPanel): void => {
      setText(pin, this.current?.pinned ? text.unpin : text.pin);
      said.replaceChildren();
      if (warnings.textContent !== panel.warnings.join(''))
        warnings.replaceChildren(...panel.warnings.map((warning) => h('li', {}, warning)));
    };
    this.views = {
      front: [answer.update, rest],
      settings: [challenges.update, reader.update],
      working: [working.update],
    };

    const csv = this.pieces.csvButtons(
      text,
      said,
      () => [`${this.shown?.lab}.csv`, this.binary.labCsv(this.shown as LabState)],
      (notice) => this.showMessages([], [notice], said),
    );
    const actions = h('div', { class: 'actions' }, pin, ...csv);
    this.settings.fill(text.settings, this.fields.back, actions, said, reader.element, challenges.element);
    this.working.fill(text.working, working.element);
    const links = h('div', { class: 'links' }, this.settings.button, this.working.button, this.share.button);
    const board = h('div', { class: 'board' }, ...answer.elements, this.messages);
    board.append(
      this.twin.mark(h('div', { class: 'easel' }), { kind: 'tray' }),
      this.chart.element,
      this.fields.front,
      warnings,
      links,
      this.settings.panel,
    );
    this.surface.append(board);
    this.frame.classList.add('lab');
    this.frame.append(this.surface, this.working.panel, this.share.panel);
  }

  /** @internal */
  override startAgain(): void {
    this.chart?.pause();
    for (const field of this.frame.querySelectorAll('textarea')) field.value = '';
    super.startAgain();
  }

  protected apply(state: LabState | null, command: Command): Changed<LabState> {
    return this.binary.labCommand(state ?? this.binary.firstLab(), command);
  }

  protected render(state: LabState, cause?: Command): void {
    // While a slider moves, only what is in sight is worked out.
    this.brief = cause?.id === 'slide' || cause?.id === 'drag';
    const all = !this.brief;
    const wanted = { menus: all, settings: all || this.settings.open, working: all || this.working.open };
    this.chart.glance = this.bench !== undefined;
    const { panel, chart } = this.binary.labView(state, this.chart.request(undefined, this.brief), wanted);
    if (this.brief && `${panel.keys}` !== `${this.panel?.keys}`) {
      this.render(state);
      return;
    }
    this.panel = panel;
    if (all) setAttributes(this.frame, { role: 'group', 'aria-label': panel.title, 'data-hide': state.hide.join(' ') });
    const { front, settings, working } = this.views;
    for (const view of [...front, ...(wanted.settings ? settings : []), ...(wanted.working ? working : [])])
      view(panel);
    this.renderInputs(panel, wanted.settings);
    this.chart.render(chart, panel.summary);
  }

  protected renderMode(state: LabState): void {
    if (this.panel && this.onlyOneInFront !== this.isTight()) this.render(state);
    this.chart.fit();
  }

  protected override redraw(cause?: Command): void {
    super.redraw(cause);
    this.driveTarget();
  }

  protected onDrawer({ open, panel }: Drawer): void {
    if (open && this.brief) this.redraw();
    // On a bench it opens out of sight, in a box that scrolls by itself.
    const box = this.assignedSlot?.parentElement;
    if (!open || !this.bench || !box) return;
    box.scrollTop += panel.getBoundingClientRect().top - box.getBoundingClientRect().top - 0.4 * box.clientHeight;
  }

  /** @internal */
  follow(shown: Load): void {
    if (this.current) this.send({ id: 'follow', value: shown });
  }

  /** @internal */
  notice(shown: Load): void {
    if (!this.panel || shown.holds === this.chart.shown.holds) return;
    this.chart.shown = shown;
    this.redraw();
  }

  protected override wantsCanvas(): boolean {
    return this.getAttribute('controls')?.toLowerCase() !== 'html' && this.layout.textScale === 1;
  }

  protected override controlsToDraw(): Control[] {
    this.chart.fit(true);
    return super.controlsToDraw();
  }

  protected override pageAttributes(): string[] {
    return [...super.pageAttributes(), 'controls', 'for'];
  }

  protected override readPageAttributes(): Problem[] {
    const problems = [...super.readPageAttributes(), ...this.checkAttribute('controls', ['canvas', 'html'])];
    const id = this.getAttribute('for');
    this.driveTarget();
    if (id && !this.driven && this.isConnected)
      problems.push({ field: 'for', message: this.runtime.words.fill(this.text.no_such_exhibit, { id }) });
    return problems;
  }

  /** @internal Looks `for` up each time, since a page may add or replace the exhibit. */
  driveTarget(): void {
    const id = this.isConnected ? this.getAttribute('for') : null;
    const found = id ? (this.getRootNode() as Document).getElementById(id) : this.isConnected && this.bench?.model;
    const target = found instanceof ExhibitElement ? found : undefined;
    if (target !== this.driven) this.driven?.drive(this, null);
    this.driven = target;
    // The last lab's load is not that of one whose words are still to come.
    if (this.panel) target?.drive(this, this.shown === this.current ? this.panel.load : {});
    this.frame.classList.toggle('in-kiosk', target?.kioskMode.on ?? false);
  }

  private isTight(): boolean {
    return this.dataset.bench?.includes('tight') ?? false;
  }

  private renderInputs(panel: LabPanel, withRest: boolean): void {
    this.onlyOneInFront = this.isTight();
    // A choice such as "custom" brings inputs of its own, which the visitor must see.
    if (this.fields.update(panel, this.onlyOneInFront, withRest) && this.choosing) this.settings.show(true);
  }

  /** The exhibit that `for` names may come later in the page. */
  private async pageParsed(): Promise<void> {
    if (document.readyState !== 'loading' || !(this.hasAttribute('for') || this.bench)) return;
    await new Promise((resolve) => document.addEventListener('DOMContentLoaded', resolve, { once: true }));
  }
}
