import type { Command, Control, Drawn } from '../../build/types/stage';
import type { Binaries } from '../package/binaries';
import type { Stage } from './annexes';
import { h } from './dom';
import { readPalette } from './palette';
import { forwardPointer } from './pointer';
import type { Runtime } from './runtime';
import { watchSurroundings } from './surroundings';

export interface Stats {
  renderer: 'webgl' | 'fallback';
  frames: number;
  drawCalls: number;
  triangles: number;
  heapBytes: number;
}

/** What an exhibit or a story has under its controls. */
export interface Model {
  /** The subjects whose annexes it cannot be drawn without. */
  needs(): string[];
  show(stage: Stage): void;
  onFrame(stage: Stage): void;
}

interface Owner {
  wanted(): boolean;
  controls(): Control[];
  model(): Model | undefined;
  onCommand(command: Command): void;
  onMode(): void;
  onLayout(): void;
}

interface Instance {
  canvas: HTMLCanvasElement;
  binary: Binaries['controls'];
  /** The same binary, if there is a model. */
  stage: Stage | undefined;
}

// Browsers blank the oldest of more than 16 contexts, and phones allow fewer.
const maxAwake = 6;
const maxPixelRatio = 3;
const maxCanvasSide = 4096;
const maxFailures = 3;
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
 * A widget's canvas, with its own instance of a binary. It wakes when scrolled to and draws only when
 * something has changed. Waking, a lost context and a crash all rebuild it from the owner's state by one path.
 */
export class LiveCanvas {
  readonly stats: Stats = { renderer: 'fallback', frames: 0, drawCalls: 0, triangles: 0, heapBytes: 0 };
  mode: 'asleep' | 'waking' | 'live' | 'unavailable' = 'asleep';
  /** Undefined until the browser has said. */
  visible: boolean | undefined;
  private retry = 0;
  private runtime: Runtime | undefined;
  private instance: Instance | undefined;
  private stopWatching: (() => void) | undefined;
  private palette: Record<string, number> | undefined;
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
  ) {}

  start(runtime: Runtime): void {
    if (this.stopWatching) return;
    this.runtime = runtime;
    this.stopWatching = watchSurroundings(this.surface, {
      onSight: (visible) => {
        this.visible = visible;
        if (visible && awake.delete(this)) awake.add(this);
        this.refresh();
      },
      onTheme: () => this.refresh(),
      onLayout: () => {
        if (!this.stopWatching) return;
        this.owner.onLayout();
        this.update();
      },
    });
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

  /** The canvas with the model just drawn on it and no controls, which can be copied until the browser next paints. */
  snapshot(): HTMLCanvasElement | undefined {
    const { instance } = this;
    if (!instance?.stage || this.lacksModel(instance.stage)) return undefined;
    this.show(instance, []);
    instance.stage.draw(0);
    this.owner.model()?.onFrame(instance.stage);
    this.update();
    return instance.canvas;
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
      const stage = this.owner.model() && (await runtime.stageOn(canvas));
      const binary = stage ?? (await runtime.controlsOn(canvas));
      if (generation !== this.generation) return;
      this.surface.prepend(canvas);
      if (!binary.open()) {
        this.resting = true;
        // If it has drawn before, the GPU is only restarting.
        return this.stats.frames > 0 ? this.recover() : this.sleep('unavailable');
      }
      this.instance = { canvas, binary, stage };
      canvas.addEventListener('webglcontextlost', () => this.instance?.canvas === canvas && this.recover());
      forwardPointer(canvas, this.surface, (event) => {
        try {
          binary.point(event);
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

  private lacksModel(stage: Stage): boolean {
    return !this.owner.model()?.needs().every(stage.canBuild);
  }

  /** The last picture stays up meanwhile. */
  private async fetchModel(stage: Stage): Promise<void> {
    this.surface.setAttribute('aria-busy', 'true');
    const added = await Promise.all((this.owner.model() as Model).needs().map(stage.prepare)).then(
      () => true,
      () => false,
    );
    this.surface.removeAttribute('aria-busy');
    if (this.instance?.stage !== stage) return;
    this.lastTime = 0;
    if (added) this.update();
    else this.recover();
  }

  private requestFrame(): void {
    if (this.instance && this.visible) this.request ||= requestAnimationFrame((time) => this.draw(time));
  }

  private show({ binary, stage }: Instance, controls: Control[]): void {
    const { clientWidth: width, clientHeight: height } = this.surface;
    const pixelRatio = Math.min(devicePixelRatio, maxPixelRatio, maxCanvasSide / Math.max(width, height));
    this.palette ??= readPalette(this.surface);
    binary.show({ size: [width, height], pixelRatio, palette: this.palette, controls });
    if (stage) this.owner.model()?.show(stage);
  }

  /** Input comes first, so that what it changes is in this frame and needs no other. */
  private draw(time: number): void {
    const instance = this.instance as Instance;
    const { canvas, binary, stage } = instance;
    let frame: Drawn;
    try {
      for (const command of binary.takeInput()) this.owner.onCommand(command);
      // A page that listens for changes may have put the canvas to sleep.
      if (this.instance !== instance) return;
      this.request = 0;
      if (!this.visible || this.surface.clientWidth === 0 || this.surface.clientHeight === 0) return;
      if (stage && this.lacksModel(stage)) return void this.fetchModel(stage);
      if (this.stale) this.show(instance, this.owner.controls());
      this.stale = false;
      frame = binary.draw(this.lastTime ? Math.min((time - this.lastTime) / 1000, 1) : 0);
    } catch {
      this.recover();
      return;
    }
    if (frame.failed) {
      this.giveUp(canvas);
      return;
    }
    Object.assign(this.stats, { frames: this.stats.frames + 1, ...frame.cost, heapBytes: binary.heapBytes() });
    this.lastTime = frame.again ? time : 0;
    if (this.mode !== 'live') this.setMode('live');
    if (frame.aboutToSwap) fadeOutCopyOf(canvas);
    if (stage) this.owner.model()?.onFrame(stage);
    if (frame.again) this.requestFrame();
  }

  /** A GPU that refuses a shader or a framebuffer will do so again, unless it had only lost its context. */
  private giveUp(canvas: HTMLCanvasElement): void {
    if (canvas.getContext('webgl2')?.isContextLost()) {
      this.recover();
    } else {
      clearTimeout(this.retry);
      this.resting = true;
      this.sleep('unavailable');
    }
  }
}
