import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { load } from 'coldplate';
import { PNG } from 'pngjs';
import { serveSite } from '../../build/scripts/browser.mjs';
import { difference, isCopper, shareOf } from '../browser/pixels.mjs';
import { engines } from './drivers.mjs';

const cp = await load();
const site = await serveSite();
after(site.close);
mkdirSync('build/pictures', { recursive: true });

function helpersFor(browser, name) {
  /** Waits for `check(widget, ...values)` to give something, and returns that. One given as text finds its own widget. */
  const until = async (check, ...values) => {
    const run =
      typeof check === 'string'
        ? check
        : `(...values) => { const widget = document.querySelector('coldplate-exhibit, coldplate-lab, coldplate-sheet');
      return widget?.shadowRoot && (${check})(widget, ...values); }`;
    for (const end = Date.now() + 120_000; Date.now() < end; await new Promise((resolve) => setTimeout(resolve, 100))) {
      const found = await browser.evaluate(run, ...values).catch(() => undefined);
      if (found) return found;
    }
    assert.fail(`${name} never got to ${check}`);
  };
  const atRest = () =>
    until(async (widget) => {
      const { frames } = widget.stats;
      for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
      return widget.stats.renderer === 'webgl' && widget.stats.frames === frames;
    });
  const place = (selector, across = 0.5) =>
    until(
      (widget, wanted, share) => {
        const element = widget.shadowRoot.querySelector(wanted) ?? document.querySelector(wanted);
        element.scrollIntoView({ block: 'nearest' });
        const { x, y, width, height } = element.getBoundingClientRect();
        return [Math.round(x + share * width), Math.round(y + height / 2)];
      },
      selector,
      across,
    );
  const click = async (selector) => {
    const spot = await place(selector);
    await browser.drag(spot, spot);
  };
  const picture = async (what) => {
    await atRest();
    const png = await browser.screenshot();
    writeFileSync(`build/pictures/${name}-${what}.png`, png);
    return PNG.sync.read(png);
  };
  return { until, atRest, place, click, picture };
}

for (const { name, path, start } of engines) {
  const skip = !path && !process.env.CI && `${name} is not installed, or has no display`;
  test(`the main flows work in ${name}`, { skip }, async (context) => {
    assert.ok(path, `${name} is not installed, and CI needs all three engines`);
    const browser = await start(path);
    context.after(browser.close);
    const { until, atRest, place, click, picture } = helpersFor(browser, name);

    await context.test('load, turn, and change the view', async () => {
      await browser.goto(site.host('<coldplate-exhibit exhibit="module"></coldplate-exhibit>'));
      const first = await picture('module');
      assert.ok(shareOf(first, isCopper) > 0.005);
      const yaw = await until((widget) => widget.state.camera.yaw);
      await browser.drag(await place('.room', 0.3), await place('.room', 0.6));
      await until((widget, before) => widget.state.camera.yaw < before - 30, yaw);
      const turned = await picture('turned');
      await click('.view');
      await until((widget) => !widget.shadowRoot.querySelector('.menu').hidden);
      await click('[data-id="exploded"]');
      await until((widget) => widget.state.view === 'exploded');
      const exploded = await picture('exploded');
      assert.ok(difference(first, turned) > 0.01 && difference(turned, exploded) > 0.01);
      await browser.type('2');
      await until((widget) => widget.state.view === 'xray');
    });

    await context.test('play the story: at the front door, in a frame, in a lesson and from the one file', async () => {
      const { start, caption } = cp.story('one-question').chapters.find(({ id }) => id === 'word');
      const framed = site.host('<iframe src="embed.html#story=one-question" width="460" height="760"></iframe>');
      const places = ['index.html', framed, 'lesson.html#v=2&ready=one-answer', 'coldplate-offline.html'];
      for (const [index, address] of places.entries()) {
        await browser.goto(new URL(address, site.address).href);
        const inStory = (check, ...values) =>
          until(
            `(...values) => { const story = (document.querySelector('iframe')?.contentDocument ?? document).querySelector('coldplate-story');
              return story?.shadowRoot?.querySelector('.play') && (${check})(story, ...values); }`,
            ...values,
          );
        await inStory((story) => {
          story.scrollIntoView();
          return story.stats.renderer === 'webgl';
        });
        await inStory(
          (story, time) =>
            Object.assign(story, { state: { time } }) && !story.shadowRoot.querySelector('.play').click(),
          start - 0.3,
        );
        await inStory((story, time) => story.state.time > time && story.stats.renderer === 'webgl', start + 1);
        assert.equal(await inStory((story) => story.shadowRoot.querySelector('.caption').textContent), caption);
        if (index === 0) writeFileSync(`build/pictures/${name}-story.png`, await browser.screenshot());
      }
    });

    await context.test('follow a link, drag a slider, and type a value', async () => {
      await browser.goto(`${site.address}index.html#v=1&lab=gpu-memory&params_b=8&bits=4`);
      const weighs = (gigabytes) =>
        until((widget, size) => widget.result?.outputs.weights_gb.value === size, gigabytes);
      await weighs(4);
      await place('[data-id="bits"]');
      await atRest();
      await browser.drag(await place('[data-id="bits"]', 0.3), await place('[data-id="bits"]', 0.99));
      await weighs(32);
      await click('[name="params_b"]');
      await until(
        (widget) => widget.shadowRoot.activeElement?.name === 'params_b' && !widget.shadowRoot.activeElement.select(),
      );
      await browser.type('1,5\n');
      await weighs(6);
      await until(() => location.hash.includes('params_b=1.5&bits=32'));
      await picture('lab');
    });

    await context.test('make a sheet, which is the same as in Node', async () => {
      await click('a[data-page="sheet.html"]');
      const setup = { lab: 'gpu-memory', inputs: { params_b: 1.5, bits: 32 } };
      const text = await until((widget) => widget.shadowRoot.querySelector('.paper')?.textContent);
      const problems = cp
        .questions({ setup, version: 2 })
        .copies[0].questions[0].filter(({ kind }) => kind === 'number');
      for (const words of [...problems.map(({ prompt }) => prompt), '6 GB']) assert.ok(text.includes(words), words);
      writeFileSync(`build/pictures/${name}-sheet.png`, await browser.screenshot());
    });
  });
}
