/** What each contender's page gives the benchmark, as `window.viewer`. */
export interface Viewer {
  /** Resolves once the model has first been drawn. */
  ready: Promise<unknown>;
  /** In degrees. The next animation frame must draw it. `distance` is a multiple of the first. */
  turn(yaw: number, pitch: number, distance: number): void;
}

/** What probe.ts adds to every page. */
export interface Probe {
  /** Milliseconds from the start of the navigation until the first frame's pixels are there. */
  firstFrame(): Promise<number>;
  /** Milliseconds of script and drawing for a change, until the GPU has finished, and the share of pixels covered. */
  time(change: () => void): Promise<{ milliseconds: number; covered: number }>;
  drawCalls: number;
}

declare global {
  interface Window {
    viewer: Viewer;
    probe: Probe;
  }
}

export const size = { width: 800, height: 600 };
/** About what Coldplate's own camera has at this size. */
export const fieldOfView = 24;
export const query = (name: string): string => new URLSearchParams(location.search).get(name) ?? '';
