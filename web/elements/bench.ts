import type { LabChanges, Setup } from '../package/types';
import { openingOf } from './bench-openings';
import { h, setAttributes, setText } from './dom';
import type { ExhibitElement } from './exhibit';
import type { LabElement } from './lab';
import { Base, LoadingElement } from './loading';

/** Under these sizes there is room for one input only. */
const tight = { width: 600, height: 600 };
const shortUnder = 780;
const stackedUnder = 560;

/**
 * An exhibit and the lab that drives it, in one box. They are its children, so a page may give its own.
 * Its boxes are sized through the CSSOM, since they take their room before the stylesheet has come.
 */
export class BenchElement extends Base {
  static readonly observedAttributes = ['exhibit', 'theme', 'kiosk', 'base', 'controls'];

  private readonly side = h('div', { class: 'side' }, h('slot', { name: 'heading' }), h('slot', { name: 'lab' }));
  private readonly stage = h('div', {}, h('slot', { name: 'model' }));
  private readonly box = h('div', { class: 'bench', part: 'frame' }, this.side, this.stage);
  private readonly sizes = new ResizeObserver(() => requestAnimationFrame(() => this.layOut()));
  /** What visitors have set in the labs that they have left, by lab. */
  private readonly left = new Map<string, LabChanges>();
  private labTouched = false;
  private covered = false;
  private styled = false;

  constructor() {
    super();
    Object.assign(this.box.style, {
      display: 'flex',
      height: 'var(--coldplate-height, min(86vh, 860px))',
      minHeight: '300px',
    });
    Object.assign(this.stage.style, { display: 'grid', flex: '1 1 0', grid: '100% / 100%', minWidth: 0, minHeight: 0 });
    this.attachShadow({ mode: 'open' }).append(this.box);
    this.box.addEventListener('slotchange', () => this.layOut());
    this.addEventListener('change', ({ target }) => {
      if (target === this.lab) this.labTouched = true;
    });
  }

  get model(): ExhibitElement {
    return this.querySelector('coldplate-exhibit') ?? this.make('exhibit');
  }

  get lab(): LabElement {
    return this.querySelector('coldplate-lab') ?? this.make('lab');
  }

  get ready(): Promise<void> {
    return customElements.whenDefined('coldplate-lab').then(async () => {
      await Promise.all([this.model.ready, this.lab.ready]);
    });
  }

  /** Takes an exhibit's set-up, a lab's, or both. */
  show(setups: Setup[]): void {
    for (const setup of setups) {
      if (!('exhibit' in setup)) continue;
      this.open(setup.exhibit);
      // A lab can hold more than its model can show, and so has the last word.
      const { count: _, ...uncounted } = setup;
      this.model.state = setups.some((other) => 'lab' in other) ? uncounted : setup;
    }
    for (const setup of setups) if ('lab' in setup) this.lab.state = setup;
  }

  connectedCallback(): void {
    // A failure is the widgets' to report, and they fetch the same file.
    if (!this.styled)
      LoadingElement.runtime.files.addStyles(this.shadowRoot as ShadowRoot, 'coldplate.css').catch(() => {});
    this.styled = true;
    this.sizes.observe(this.box);
    this.layOut();
    const complete = (): void => {
      for (const [name, child] of Object.entries({ model: this.model, lab: this.lab })) child.slot = name;
      for (const name of BenchElement.observedAttributes.slice(1)) if (this.hasAttribute(name)) this.passOn(name);
    };
    if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', complete, { once: true });
    else complete();
  }

  disconnectedCallback(): void {
    this.sizes.disconnect();
  }

  attributeChangedCallback(name: string, _old: string | null, value: string | null): void {
    if (!this.styled || !this.querySelector('coldplate-lab')) return;
    if (name === 'exhibit') this.open(value ?? 'server');
    else this.passOn(name);
  }

  /** @internal The model has become another exhibit, which brings its own lab. */
  arrive(exhibit: string): void {
    const { lab: element } = this;
    const { state } = element;
    if (this.labTouched && state.lab) this.left.set(state.lab, state);
    const { lab, inputs } = openingOf(exhibit);
    element.merge(this.left.get(lab) ?? { lab, inputs });
    this.labTouched = false;
  }

  /** @internal */
  startAgain(): void {
    this.left.clear();
    this.labTouched = false;
    this.side.scrollTop = 0;
  }

  /** @internal `covered` is whether the model has a sheet open, which on a small screen takes the lab's place. */
  describe(title: string, covered: boolean, { dir, lang }: HTMLElement): void {
    this.box.dir = dir;
    const heading = this.querySelector('[slot="heading"]') ?? this.appendChild(h('div', { slot: 'heading' }));
    setText(heading, title);
    if (heading.getAttribute('lang') !== lang) setAttributes(heading, { lang });
    if (covered === this.covered) return;
    this.covered = covered;
    this.layOut();
  }

  private open(exhibit: string): void {
    const { lab, inputs, opens } = openingOf(exhibit);
    if ((this.model.state?.exhibit ?? this.model.getAttribute('exhibit')) === exhibit) return;
    this.model.state = { exhibit, ...opens };
    this.lab.state = { lab, inputs } as unknown as LabChanges;
  }

  private make<Kind extends 'exhibit' | 'lab'>(kind: Kind): HTMLElementTagNameMap[`coldplate-${Kind}`] {
    const exhibit = this.getAttribute('exhibit') ?? 'server';
    const { lab, inputs } = openingOf(exhibit);
    const attributes = kind === 'lab' ? { lab, inputs, slot: 'lab' } : { exhibit, slot: 'model' };
    return this.appendChild(h(`coldplate-${kind}`, attributes));
  }

  private passOn(name: string): void {
    // A lab follows its exhibit's `kiosk`.
    const takers = name === 'kiosk' ? [this.model] : name === 'controls' ? [this.lab] : [this.model, this.lab];
    for (const child of takers) setAttributes(child, { [name]: this.getAttribute(name) });
  }

  private layOut(): void {
    const { offsetWidth: width, offsetHeight: height } = this.box;
    const stacked = width < stackedUnder || width <= height;
    const isTight = stacked ? width < tight.width : height < tight.height;
    const layout = [stacked ? 'stacked' : 'beside', isTight ? 'tight' : height < shortUnder ? 'short' : 'tall'];
    for (const element of [this.box, ...this.querySelectorAll<HTMLElement>('[slot]')]) {
      if (element.dataset.bench !== layout.join(' ')) element.dataset.bench = layout.join(' ');
    }
    this.box.style.flexDirection = stacked ? 'column-reverse' : 'row';
    // The heading stays, for screen readers.
    const covered = this.covered && (stacked || isTight);
    this.side.classList.toggle('covered', covered);
    Object.assign(this.side.style, {
      display: 'flex',
      flex: 'none',
      flexDirection: 'column',
      width: stacked ? 'auto' : isTight ? 'min(360px, 50%)' : 'clamp(350px, 33%, 520px)',
      maxHeight: stacked ? '60%' : 'none',
      overflow: 'hidden auto',
    });
  }
}
