import type { StageBinary } from '../package/binaries';

/** In the order of Phase in src/ui/pointers.hpp. */
const phases = { pointerdown: 0, pointermove: 1, pointerup: 2, pointercancel: 3, pointerleave: 3 };

/** The listeners are all on the canvas, so they go when it does. */
export function forwardPointer(canvas: HTMLCanvasElement, surface: HTMLElement, point: StageBinary['point']): void {
  for (const [type, phase] of Object.entries(phases)) {
    canvas.addEventListener(type as keyof typeof phases, (event) => {
      const touch = event.pointerType === 'touch';
      if ((type === 'pointerdown' || type === 'pointerup') && event.button !== 0) return;
      if (type === 'pointerdown' && event.isTrusted) canvas.setPointerCapture(event.pointerId);
      // A finger that only scrolls past is cancelled, and so never takes the focus.
      if (type === (touch ? 'pointerup' : 'pointerdown') && !surface.matches(':focus-within')) {
        surface.focus({ preventScroll: true });
      }
      point(phase, event.pointerId, event.offsetX, event.offsetY, touch);
    });
  }
}
