import { readFile } from 'node:fs/promises';
import { Resvg } from '@resvg/resvg-js';
import type { Browser } from 'playwright-core';
import sharp, { type Sharp } from 'sharp';
import type { Coldplate } from '../../web/package/types';
import { partsWidth } from '../../web/site/museum';
import { pictured } from '../../web/site/story-page';
import { serveSite } from './browser';
import { trueTypeFiles } from './fonts';
import { portrait } from './portrait';
import { language, writeSiteFile } from './site-files';

function raster(svg: string, width: number): Sharp {
  const font = {
    fontFiles: trueTypeFiles(language.id),
    loadSystemFonts: false,
    defaultFontFamily: 'Inter',
    sansSerifFamily: 'Inter',
  };
  return sharp(new Resvg(svg, { font, fitTo: { mode: 'width', value: width } }).render().asPng());
}

const write = async (name: string, picture: Sharp): Promise<void> =>
  writeSiteFile(`pictures/${name}.webp`, await picture.webp({ quality: 62, alphaQuality: 80, effort: 6 }).toBuffer());

const plate = '#f1f2f4';

/** On its plate, with the room that is left over above and below cut away. */
async function cropped(picture: Sharp): Promise<Sharp> {
  const whole = await picture
    .flatten({ background: plate })
    .resize(partsWidth)
    .png()
    .toBuffer({ resolveWithObject: true });
  const { info } = await sharp(whole.data)
    .trim({ background: plate, threshold: 4 })
    .toBuffer({ resolveWithObject: true });
  const [first, margin] = [-(info.trimOffsetTop ?? 0), 50];
  const top = Math.max(0, first - margin);
  const height = Math.min(whole.info.height, first + info.height + margin) - top;
  return sharp(whole.data).extract({ left: 0, top, width: partsWidth, height });
}

/**
 * Pages show WebP, from the live renderer. With no browser to run that, they show the drawings, whose SVG is ten times
 * the size and takes an old tablet seconds to paint.
 */
export async function writePictures(coldplate: Coldplate, browser: Browser | undefined): Promise<void> {
  const numbered = { view: 'exploded', labels: true, width: 600, height: 640 } as const;
  const site = await serveSite();
  for (const { id } of coldplate.exhibits()) {
    const whole = coldplate.drawing(id);
    const parts = coldplate.drawing(id, numbered);
    const line = coldplate.drawing(id, { ...numbered, height: 480, style: 'line' });
    for (const [suffix, svg] of Object.entries({ '': whole, '-parts': parts, '-line': line }))
      await writeSiteFile(`pictures/${id}${suffix}.svg`, svg);
    await write(`${id}-line`, raster(line, 900));

    const live = (sitting: { parts: boolean; width: number; height: number }): Promise<Sharp> | undefined =>
      browser && portrait(browser, site, { exhibit: id, ...sitting });
    await write(id, (await live({ parts: false, width: 600, height: 440 })) ?? raster(whole, 1100));
    const apart = (await live({ parts: true, width: partsWidth / 2, height: 600 })) ?? raster(parts, partsWidth);
    await write(`${id}-parts`, await cropped(apart));
  }
  site.close();
  for (const { id } of coldplate.labs()) await writeSiteFile(`pictures/${id}.svg`, coldplate.chart(id));

  const icon = await readFile('assets/icon.svg', 'utf8');
  // A tablet rounds an icon's corners itself, and shows any gap as black.
  const square = icon.replace(/ rx="\d+"/, '');
  for (const size of [180, 192, 512])
    await writeSiteFile(`icon-${size}.png`, await raster(square, size).png().toBuffer());
}

/** These have words in them, so each language has its own. */
export async function writeStills(coldplate: Coldplate): Promise<void> {
  for (const { id } of coldplate.stories()) {
    for (const { id: chapter } of pictured(coldplate.story(id).chapters))
      await write(
        `${id}-${chapter}`,
        raster(coldplate.storyDrawing(id, {}, { chapter, width: 448, height: 280 }), 560).flatten({
          background: plate,
        }),
      );
  }
}
