import { readFile } from 'node:fs/promises';
import { Resvg } from '@resvg/resvg-js';
import sharp, { type Sharp } from 'sharp';
import type { Museum } from '../../web/site/museum';
import { siteFolder, writeSiteFile } from './site-files';

function raster(svg: string, width: number): Sharp {
  const fontFiles = ['regular', 'bold'].map((weight) => `${siteFolder}/coldplate-${weight}.ttf`);
  const font = { fontFiles, loadSystemFonts: false, defaultFontFamily: 'Inter', sansSerifFamily: 'Inter' };
  return sharp(new Resvg(svg, { font, fitTo: { mode: 'width', value: width } }).render().asPng());
}

/** Pages show a drawing as WebP: the SVG is ten times the size, and takes an old tablet seconds to paint. */
export async function writePictures({ coldplate, exhibits, labs }: Museum): Promise<void> {
  const parts = { view: 'exploded', labels: true, width: 600, height: 640 } as const;
  const kinds = { '': {}, '-parts': parts, '-line': { ...parts, height: 480, style: 'line' } } as const;
  for (const { id } of exhibits) {
    for (const [suffix, options] of Object.entries(kinds)) {
      const svg = coldplate.drawing(id, options);
      await writeSiteFile(`pictures/${id}${suffix}.svg`, svg);
      const webp = raster(svg, suffix ? 900 : 1100).webp({ quality: 68, alphaQuality: 70 });
      await writeSiteFile(`pictures/${id}${suffix}.webp`, await webp.toBuffer());
    }
  }
  for (const { id } of labs) await writeSiteFile(`pictures/${id}.svg`, coldplate.chart(id));

  const icon = await readFile('assets/icon.svg', 'utf8');
  // A tablet rounds an icon's corners itself, and shows any gap as black.
  const square = icon.replace(/ rx="\d+"/, '');
  for (const size of [180, 192, 512])
    await writeSiteFile(`icon-${size}.png`, await raster(square, size).png().toBuffer());
}
