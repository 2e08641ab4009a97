import { light } from '../../assets/palette.json';
import { h } from './dom';

/** The theme's colours as 0xRRGGBB, whatever CSS syntax a page has set them in. */
export function readPalette(element: HTMLElement): Record<string, number> {
  const style = getComputedStyle(element);
  const names = Object.keys(light);
  const context = h('canvas', { width: names.length, height: 1 }).getContext('2d', { willReadFrequently: true });
  const palette: Record<string, number> = {};
  names.forEach((name, index) => {
    const colour = style.getPropertyValue(`--cp-${name}`).trim();
    // Reading pixels is the last resort, since browsers that resist fingerprinting scramble them.
    if (/^#[0-9a-f]{6}$/i.test(colour) || !context) {
      palette[name] = Number.parseInt(colour.slice(1), 16);
      return;
    }
    context.fillStyle = colour;
    context.fillRect(index, 0, 1, 1);
    const [red = 0, green = 0, blue = 0] = context.getImageData(index, 0, 1, 1).data;
    palette[name] = (red << 16) | (green << 8) | blue;
  });
  return palette;
}
