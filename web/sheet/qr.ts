import { encode } from 'uqr';
import { type Html, html } from './html';

/** Black on white in every theme, with the quiet zone that scanners need. */
export function qrSvg(text: string, label: string): Html {
  // A long link gets the coarsest pattern that will hold it, and a short one can afford to survive a smudge.
  const { data, size } = encode(text, { ecc: text.length > 300 ? 'L' : 'M', border: 4 });
  const runs = data.flatMap((row, y) =>
    [...row.map(Number).join('').matchAll(/1+/g)].map(
      ({ 0: run, index }) => `M${index} ${y}h${run.length}v1h-${run.length}z`,
    ),
  );
  return html`<svg xmlns="http://www.w3.org/2000/svg" class="qr" viewBox="0 0 ${size} ${size}" width="${size}" height="${size}" role="img" aria-label="${label}" shape-rendering="crispEdges"><path fill="#fff" d="M0 0h${size}v${size}H0z"/><path d="${runs.join('')}"/></svg>`;
}
