import type { Frame, Stage, StageBinary } from '../package/binaries';
import { h } from './dom';
import { readPalette } from './palette';
import { forwardPointer } from './pointer';
import type { Runtime } from './runtime';

export interface Stats {
  renderer: 'webgl' | 'fallback';
  frames: number;
  drawCalls: number;
  triangles: number;
  heapBytes: number;
}

interface Owner {
  wanted(): boolean;
  /** What to draw, besides the canvas's size and colours. */
  describe(): object;
  onFrame(frame: Frame): void;
  onMode(): void;
}

interface Instance {
  canvas: HTMLCanvasElement;
  binary: StageBinary;
  stage: Stage;
}

// Browsers blank the oldest of more than 16 contexts, and phones allow fewer.
const maxAwake = 6;
const maxPixelRatio = 3;
const maxCanvasSide = 4096;
const maxFailures = 3;
const wideFrom = 720;
// Many sites set 18 or 20 px for themselves, so only more than that is taken for the reader's own choice.
const largeText = 21;
const queries = ['(prefers-color-scheme: dark)', '(prefers-contrast: more)', '(forced-colors: active)'];
/** Least recently seen first. */
const awake = new Set<LiveCanvas>();

/** Lays the frame just drawn over the canvas, and fades it once the next has come. */
function fadeOutCopyOf(canvas: HTMLCanvasElement): void {
  const copy = h('canvas', { class: 'leaving', width: canvas.width, height: canvas.height, 'aria-hidden': 'true' });
  copy.getContext('2d')?.drawImage(canvas, 0, 0);
  canvas.after(copy);
  const fade = (): void => {
    copy.animate({ opacity: [1, 0] }, { duration: 350, fill: 'forwards' }).onfinish = () => copy.remove();
  };
  requestAnimationFrame(() => requestAnimationFrame(fade));
}

/**
 * A widget's canvas, with its own instance of the stage binary. It wakes when scrolled to and draws only when
 * something has changed. Waking, a lost context and a crash all rebuild it from the owner's state by one path.
 */
export class LiveCanvas {
  readonly stats: Stats = { renderer: 'fallback', frames: 0, drawCalls: 0, triangles: 0, heapBytes: 0 };
  mode: 'asleep' | 'waking' | 'live' | 'unavailable' = 'asleep';
  /** Undefined until the browser has said. */
  visible: boolean | undefined;
  /** Above 1 where the reader has asked for larger text, which only HTML can give. */
  textScale = 1;
  /** Has a transition on every colour of the theme, since nothing else tells a script that a property has changed. */
  private readonly swatch = h('i', { class: 'swatch' });
  private retry = 0;
  private runtime: Runtime | undefined;
  private instance: Instance | undefined;
  private stopWatching: (() => void) | undefined;
  private palette: Record<string, number> | undefined;
  private width = 0;
  private stale = true;
  private request = 0;
  private lastTime = 0;
  private failures = 0;
  private resting = false;
  /** Counts sleeps, so that a wake that has been overtaken can tell. */
  private generation = 0;

  constructor(
    private readonly surface: HTMLElement,
    private readonly owner: Owner,
  ) {
    this.swatch.addEventListener('transitionend', () => this.refresh());
  }

  start(runtime: Runtime): void {
    if (this.stopWatching) return;
    this.runtime = runtime;
    const sight = new IntersectionObserver((entries) => {
      this.visible = entries[entries.length - 1]?.isIntersecting ?? false;
      if (this.visible && awake.delete(this)) awake.add(this);
      this.refresh();
    });
    const size = new ResizeObserver(() => requestAnimationFrame(() => this.relayout()));
    this.surface.append(this.swatch);
    size.observe(this.swatch);
    sight.observe(this.surface);
    size.observe(this.surface);
    const media = queries.map((query) => matchMedia(query));
    const refresh = (): void => this.refresh();
    const relayout = (): void => this.relayout();
    const density = (): void => {
      relayout();
      dots.removeEventListener('change', density);
      dots = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      dots.addEventListener('change', density);
    };
    let dots = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    for (const query of media) query.addEventListener('change', refresh);
    // Zooming the page or moving it to another screen changes the pixel ratio but not the size.
    dots.addEventListener('change', density);
    addEventListener('resize', relayout);
    this.stopWatching = () => {
      sight.disconnect();
      size.disconnect();
      for (const query of media) query.removeEventListener('change', refresh);
      dots.removeEventListener('change', density);
      removeEventListener('resize', relayout);
    };
  }

  stop(): void {
    this.stopWatching?.();
    this.stopWatching = undefined;
    this.visible = undefined;
    this.failures = 0;
    this.resting = false;
    clearTimeout(this.retry);
    this.sleep('asleep');
  }

  /** False while a first frame is still to come. */
  get settled(): boolean {
    return this.mode === 'asleep' ? this.visible === false : this.mode !== 'waking';
  }

  /** Safari 15 has no container queries. */
  classifyWidth(): void {
    const frame = this.surface.parentElement;
    const rootSize = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    this.textScale = rootSize >= largeText ? rootSize / 16 : 1;
    frame?.style.setProperty('--px', `${this.textScale}px`);
    frame?.classList.toggle('large-text', this.textScale > 1);
    frame?.classList.toggle('wide', this.surface.offsetWidth >= wideFrom * this.textScale);
  }

  /** Asks for a frame, because what is shown has changed. */
  update(): void {
    this.stale = true;
    this.requestFrame();
  }

  /** Looks again at the theme, and at whether there should be a canvas at all. */
  refresh(): void {
    if (!this.stopWatching) return;
    this.palette = undefined;
    const possible = !this.resting && !matchMedia('(forced-colors: active)').matches;
    if (!possible || !this.owner.wanted()) this.sleep('unavailable');
    else if (this.mode === 'live' || this.mode === 'waking') this.update();
    else if (this.visible) void this.wake();
    else this.sleep('asleep');
  }

  /** The canvas with a frame just drawn on it, which can be copied until the browser next paints. */
  snapshot(changes: object): HTMLCanvasElement | undefined {
    if (!this.instance) return undefined;
    this.show(this.instance.stage, changes);
    this.instance.stage.frame(0);
    this.update();
    return this.instance.canvas;
  }

  private relayout(): void {
    const { textScale, surface } = this;
    if (!this.stopWatching) return;
    // The room that was reserved for loading suited the first width only.
    if (this.width && this.width !== surface.offsetWidth) surface.parentElement?.style.removeProperty('min-height');
    this.width = surface.offsetWidth;
    this.classifyWidth();
    if (textScale !== this.textScale) this.refresh();
    this.owner.onMode();
    this.update();
  }

  private setMode(mode: LiveCanvas['mode']): void {
    this.mode = mode;
    this.stats.renderer = mode === 'live' ? 'webgl' : 'fallback';
    this.surface.dataset.mode = mode;
    this.owner.onMode();
  }

  private async wake(): Promise<void> {
    const runtime = this.runtime as Runtime;
    const generation = this.generation;
    this.setMode('waking');
    for (const other of awake) if (awake.size >= maxAwake && !other.visible) other.sleep('asleep');
    awake.add(this);
    try {
      const canvas = h('canvas', { 'aria-hidden': 'true' });
      const [binary, fonts] = await Promise.all([runtime.stageOn(canvas), runtime.fonts()]);
      if (generation !== this.generation) return;
      this.surface.prepend(canvas);
      const stage = new binary.Stage(...fonts);
      if (!stage.isOpen()) {
        this.resting = true;
        // If it has drawn before, the GPU is only restarting.
        return this.stats.frames > 0 ? this.recover() : this.sleep('unavailable');
      }
      this.instance = { canvas, binary, stage };
      canvas.addEventListener('webglcontextlost', () => this.instance?.canvas === canvas && this.recover());
      forwardPointer(canvas, this.surface, (...event) => {
        try {
          stage.point(...event);
          this.requestFrame();
        } catch {
          this.recover();
        }
      });
      this.update();
    } catch {
      if (generation === this.generation) this.recover();
    }
  }

  private sleep(mode: 'asleep' | 'unavailable'): void {
    const instance = this.instance;
    this.instance = undefined;
    this.generation++;
    awake.delete(this);
    cancelAnimationFrame(this.request);
    this.request = 0;
    // Frees the GPU's memory now. The wasm instance goes with the last reference to it.
    instance?.canvas.getContext('webgl2')?.getExtension('WEBGL_lose_context')?.loseContext();
    for (const canvas of this.surface.querySelectorAll('canvas')) canvas.remove();
    this.setMode(mode);
  }

  private recover(): void {
    this.failures++;
    // After failures in quick succession the fallback stands in, for longer each time, and then it tries again.
    const wait = Math.min(500 * 2 ** this.failures, 300_000);
    clearTimeout(this.retry);
    this.retry = window.setTimeout(() => {
      if (this.mode !== 'unavailable') this.failures = 0;
      this.resting = false;
      if (this.mode === 'unavailable') this.refresh();
    }, wait);
    this.resting = this.failures >= maxFailures;
    this.sleep('asleep');
    this.refresh();
  }

  private requestFrame(): void {
    if (this.instance && this.visible) this.request ||= requestAnimationFrame((time) => this.draw(time));
  }

  private show(stage: Stage, changes: object = {}): void {
    const { clientWidth: width, clientHeight: height } = this.surface;
    const pixelRatio = Math.min(devicePixelRatio, maxPixelRatio, maxCanvasSide / Math.max(width, height));
    this.palette ??= readPalette(this.surface);
    stage.show({ width, height, pixelRatio, palette: this.palette, ...this.owner.describe(), ...changes });
  }

  private draw(time: number, repeated = false): void {
    this.request = 0;
    const { canvas, binary, stage } = this.instance as Instance;
    if (!this.visible || this.surface.clientWidth === 0 || this.surface.clientHeight === 0) return;
    let frame: Frame;
    try {
      if (this.stale) this.show(stage);
      this.stale = false;
      frame = stage.frame(this.lastTime ? Math.min((time - this.lastTime) / 1000, 1) : 0);
    } catch {
      this.recover();
      return;
    }
    const { drawCalls, triangles } = frame;
    Object.assign(this.stats, {
      frames: this.stats.frames + (repeated ? 0 : 1),
      drawCalls,
      triangles,
      heapBytes: binary.heapBytes(),
    });
    this.lastTime = frame.again ? time : 0;
    if (this.mode !== 'live') this.setMode('live');
    if (frame.aboutToSwap) fadeOutCopyOf(canvas);
    this.owner.onFrame(frame);
    // ImGui finds that a control has moved only as it draws, so the result is drawn before the browser paints.
    // A turn waits, since the model itself is being redrawn all the while.
    if (!repeated && this.stale && this.instance && frame.commands.some(({ id }) => id !== 'turn')) {
      cancelAnimationFrame(this.request);
      this.draw(time, true);
    } else if (frame.again) {
      this.requestFrame();
    }
  }
}
