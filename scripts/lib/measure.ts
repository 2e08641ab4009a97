// Writes assets/heights.json: see web/elements/expected-height.ts.
import { writeFile } from 'node:fs/promises';
import { launch, serveSite } from './browser';
import { loadBuilt } from './built';

// 719 and 720 lie on either side of the change to the wide layout.
const widths = [
  260, 280, 294, 297, 304, 320, 328, 336, 345, 359, 375, 388, 400, 440, 500, 560, 640, 719, 720, 780, 860, 940, 1020,
  1120, 1260, 1500,
];

const [coldplate, site, browser] = await Promise.all([loadBuilt(), serveSite(), launch()]);
const page = await browser.newPage();
const subjects = [
  ...coldplate.exhibits().map(({ id }) => ['exhibit', id]),
  ...coldplate.labs().map(({ id }) => ['lab', id]),
];
const rows: string[] = [];
for (const [kind, id] of subjects) {
  // Off screen, so that it lays itself out and draws nothing.
  await page.goto(
    site.host(`<div style="margin-top:2000px"><coldplate-${kind} ${kind}="${id}"></coldplate-${kind}></div>`),
  );
  const row = await page.$eval(
    `coldplate-${kind}`,
    async (widget: HTMLElementTagNameMap['coldplate-lab'], all) => {
      await widget.ready;
      const heightOf = (selector: string): number =>
        widget.shadowRoot?.querySelector(selector)?.getBoundingClientRect().height ?? 0;
      const found: number[] = [];
      widget.shadowRoot?.querySelector('.widget')?.removeAttribute('style');
      for (const width of all) {
        widget.style.width = `${width}px`;
        for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
        found.push(Math.ceil(heightOf('.widget') - heightOf('.exhibit .surface')));
      }
      return found;
    },
    widths,
  );
  rows.push(`    "${id}": [${row.join(', ')}]`);
}
await writeFile(
  'assets/heights.json',
  `{\n  "widths": [${widths.join(', ')}],\n  "of": {\n${rows.join(',\n')}\n  }\n}\n`,
);
await browser.close();
site.close();
