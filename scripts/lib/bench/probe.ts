// Runs first in every contender's page, and times them all in the same way.
import { size } from './viewer';

let context: WebGL2RenderingContext | undefined;
const drawing = WebGL2RenderingContext.prototype as unknown as Record<string, (...values: unknown[]) => unknown>;
for (const name of ['drawElements', 'drawElementsInstanced', 'drawArrays']) {
  const draw = drawing[name];
  drawing[name] = function (this: WebGL2RenderingContext, ...values) {
    context = this;
    window.probe.drawCalls++;
    return draw?.apply(this, values);
  };
}

/** Reading a pixel is the only thing that really waits for the GPU. */
function read(width: number, height: number): Uint8Array {
  const pixels = new Uint8Array(4 * width * height);
  const gl = context as WebGL2RenderingContext;
  const bound = gl.getParameter(gl.READ_FRAMEBUFFER_BINDING);
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, null);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, bound);
  return pixels;
}

// Each animation frame's callbacks are timed, and the one that draws is followed at once by the read.
let onDrawn: ((started: number) => void) | undefined;
const request = requestAnimationFrame;
window.requestAnimationFrame = (callback) =>
  request((now) => {
    const [started, calls] = [performance.now(), window.probe.drawCalls];
    callback(now);
    if (window.probe.drawCalls > calls) onDrawn?.(started);
  });

window.probe = {
  drawCalls: 0,
  async firstFrame() {
    await window.viewer.ready;
    read(1, 1);
    return performance.now();
  },
  async time(change) {
    // The browser must have finished showing the last frame, or that would be charged to this one.
    for (let idle = 0; idle < 3; idle++) await new Promise(request);
    read(1, 1);
    const before = performance.now();
    change();
    const script = performance.now() - before;
    return new Promise((resolve) => {
      onDrawn = (started) => {
        onDrawn = undefined;
        read(1, 1);
        const milliseconds = script + performance.now() - started;
        const opaque = read(size.width, size.height).filter((value, index) => index % 4 === 3 && value === 255);
        resolve({ milliseconds, covered: opaque.length / size.width / size.height });
      };
    });
  },
};
