// Sizes, lifetimes and failures in someone else's page.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import {
  assign,
  click,
  difference,
  launch,
  memoryLab,
  moduleWidget,
  open,
  pixels,
  placeOn,
  press,
  property,
  settle,
  shareOf,
  site,
  stateOf,
  sweep,
} from './support.mjs';

const exhibit = 'coldplate-exhibit';
const lab = 'coldplate-lab';
const weights = async (page) => (await property(page, lab, 'result')).outputs.weights_gb.value;

test('loading never takes the focus, a click gives it inside a frame, and the browser keeps its own keys', async (context) => {
  const page = await open(
    context,
    `<input autofocus><iframe src="${site.host(moduleWidget)}" width="380" height="700"></iframe>`,
  );
  const frame = page.frames()[1];
  await settle(frame);
  assert.equal(await page.evaluate('document.activeElement.localName'), 'input');
  const ring = () => frame.$eval('.overlay', (overlay) => getComputedStyle(overlay).boxShadow);
  assert.equal(await ring(), 'none');
  await page.mouse.click(...(await placeOn(frame, '.room', 0.02, 0.02)));
  await page.keyboard.press('2');
  assert.equal((await stateOf(frame)).view, 'xray');
  assert.match(await ring(), /inset/);
  const taken = await frame.$eval('.surface', (surface) =>
    [
      { key: 'F5' },
      { key: 'Tab' },
      { key: 'l', ctrlKey: true },
      { key: '+', metaKey: true },
      { key: 'PageDown' },
      { key: '1' },
    ].map(
      (press) => !surface.dispatchEvent(new KeyboardEvent('keydown', { ...press, bubbles: true, cancelable: true })),
    ),
  );
  assert.deepEqual(taken, [false, false, false, false, false, true]);
});

test('size and hit points are the same at pixel ratios 1, 1.25, 2 and 3, and the canvas is sharp', async (context) => {
  const boxes = [];
  for (const deviceScaleFactor of [1, 1.25, 2, 3]) {
    const page = await open(context, memoryLab, { deviceScaleFactor, viewport: { width: 340, height: 700 } });
    await page.locator('[data-id="bits"]').scrollIntoViewIfNeeded();
    await click(page, '[data-id="bits"]', 0.99);
    assert.equal(await weights(page), 280);
    const [width, shown] = await page.$eval('canvas', (canvas) => [canvas.width, canvas.clientWidth]);
    assert.equal(width, Math.round(shown * deviceScaleFactor));
    boxes.push(await page.locator(lab).boundingBox());
  }
  for (const { width, height } of boxes) assert.ok(width === boxes[0].width && Math.abs(height - boxes[0].height) <= 2);
});

test('a widget starts inside a closed <details>, and follows its container without running away', async (context) => {
  const page = await open(
    context,
    `<details><summary>Open</summary><div style="display:flex;width:300px"><div style="flex:1">${memoryLab}</div></div></details>`,
  );
  await page.click('text=Open');
  await page.waitForSelector('[data-mode="live"]');
  for (const width of [400, 280]) {
    await page.$eval('details > div', (box, size) => box.style.setProperty('width', `${size}px`), width);
    await page.waitForFunction(
      (size) => document.querySelector('coldplate-lab').shadowRoot.querySelector('canvas').width === size,
      width,
    );
    await settle(page);
    assert.equal((await page.locator(lab).boundingBox()).width, width);
  }
});

test('nothing under a widget moves as it loads', async (context) => {
  const subjects = [
    ...['die', 'rack', 'cluster'].map((id) => ['exhibit', id]),
    ...['gpu-memory', 'serving', 'advisor', 'power', 'precision'].map((id) => ['lab', id]),
  ];
  const widgets = subjects.map(([kind, id]) => `<coldplate-${kind} ${kind}="${id}"></coldplate-${kind}><hr>`).join('');
  const tops = `tops = () => [...document.querySelectorAll('hr')].map((rule) => Math.round(rule.offsetTop))`;
  for (const width of [360, 768, 1100]) {
    const page = await open(
      context,
      `<div style="height:900px"></div>${widgets}<script>${tops}; first = tops()</script>`,
      { viewport: { width, height: 760 } },
    );
    assert.deepEqual(await page.evaluate('tops()'), await page.evaluate('first'), `At ${width} px`);
  }
});

test('two widgets are independent, and loading the script twice is harmless', async (context) => {
  const page = await open(context, `${memoryLab}<script src="coldplate.js"></script>${memoryLab}`, {
    viewport: { width: 340, height: 2400 },
  });
  await click(page, '[data-id="bits"] >> nth=1', 0.99);
  assert.deepEqual(
    await page.$$eval(lab, (labs) => labs.map(({ state, stats }) => [state.inputs.bits, stats.renderer])),
    [
      [16, 'webgl'],
      [32, 'webgl'],
    ],
  );
});

test('fifty mounts and removals leave no element, instance or listener behind', sweep, async (context) => {
  const watch = () => {
    const { instantiate } = WebAssembly;
    window.made = [];
    WebAssembly.instantiate = async (...given) => {
      const instance = await instantiate(...given);
      made.push(new WeakRef(Object.values(instance.exports).find((each) => each instanceof WebAssembly.Memory)));
      return instance;
    };
  };
  const page = await open(context, '<p></p>', {
    viewport: { width: 280, height: 300 },
    before: (tab) => tab.addInitScript(watch),
  });
  const session = await page.context().newCDPSession(page);
  const afterMounts = async (count) => {
    await page.evaluate(async (times) => {
      for (let index = 0; index < times; index++) {
        const kind = index % 25 === 0 ? 'exhibit' : 'lab';
        document.body.innerHTML = `<coldplate-${kind} ${index % 2 ? 'kiosk' : ''}></coldplate-${kind}>`;
        made.push(new WeakRef(document.body.firstChild));
        // Some are taken away before they have woken.
        await (index % 3 === 2 ? new Promise(requestAnimationFrame) : document.body.firstChild.ready);
      }
      document.body.innerHTML = '';
      await new Promise((resolve) => setTimeout(resolve, 700));
    }, count);
    for (let pass = 0; pass < 3; pass++) await session.send('HeapProfiler.collectGarbage');
    const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters');
    return { nodes, jsEventListeners, alive: await page.evaluate('made.filter((each) => each.deref()).length') };
  };
  const warm = await afterMounts(2);
  assert.deepEqual(await afterMounts(50), warm);
});

test('a trap in either kind of instance costs neither the state nor the picture', async (context) => {
  // Every call out of wasm traps while the count lasts, which unwinds it in mid-function.
  const sabotage = () => {
    const { instantiate } = WebAssembly;
    Object.assign(window, { traps: 0, instances: 0 });
    WebAssembly.instantiate = (module, imports) => {
      for (const table of Object.values(imports)) {
        for (const [name, call] of Object.entries(table)) {
          table[name] = (...values) => {
            if (traps > 0 && traps--) throw new WebAssembly.RuntimeError('unreachable');
            return call(...values);
          };
        }
      }
      return instantiate(module, imports).finally(() => setTimeout(() => instances++));
    };
  };
  const page = await open(context, moduleWidget + memoryLab, { before: (tab) => tab.addInitScript(sabotage) });
  await assign(page, exhibit, { view: 'exploded' });
  const before = await pixels(page);
  const count = await page.evaluate('instances');
  await page.evaluate(() => {
    dispatchEvent(new Event('resize'));
    traps = 1;
  });
  await page.waitForFunction(
    (known) => traps === 0 && instances > known && document.querySelector('#m').stats.renderer === 'webgl',
    count,
  );
  await settle(page);
  assert.equal(difference(before, await pixels(page)), 0);

  const setBits = (bits, times) =>
    page.$eval(
      lab,
      (element, [value, trapCount]) => {
        traps = trapCount;
        element.state = { inputs: { bits: value } };
        traps = 0;
      },
      [bits, times],
    );
  await setBits(8, 0);
  await setBits(4, 1);
  assert.equal(await weights(page), 70);
  assert.match(await page.textContent('.failure'), /the last change was not made/);
  await page.locator(lab).getByRole('button', { name: 'Try again' }).click();
  await page.waitForFunction(() => document.querySelector('coldplate-lab').state.inputs.bits === 4);
  assert.equal(await weights(page), 35);
});

test('a widget comes back however often its context is lost', async (context) => {
  const page = await open(context, '<coldplate-lab inputs="bits=8"></coldplate-lab>');
  const before = await pixels(page, '.picture');
  for (let losses = 0; losses < 3; losses++) {
    await page.$eval(
      'canvas',
      (canvas) =>
        new Promise((resolve) => {
          canvas.addEventListener('webglcontextlost', () => resolve());
          canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext();
        }),
    );
    await page.waitForSelector('[data-mode="live"]');
  }
  await settle(page);
  assert.equal(difference(before, await pixels(page, '.picture')), 0);
  assert.equal(await weights(page), 70);
});

test('without WebAssembly a page shows its text, pictures and tables, and says why', async (context) => {
  const page = await open(context, 'exhibits/module.html', {
    before: (tab) => tab.addInitScript('delete window.WebAssembly'),
  });
  assert.match(await page.textContent('.failure'), /WebAssembly turned off/);
  assert.ok(await page.$eval('img.still', (image) => image.naturalWidth > 0 && image.clientHeight > 100));
  assert.ok(await page.getByRole('cell', { name: '26 GB' }).isVisible());
});

test('wasm that is served with the wrong type is fetched once, and runs', async (context) => {
  const fetched = [];
  const before = (tab) =>
    tab.route('**/*.wasm', (route) => {
      fetched.push(route.request().url().split('/').pop());
      return route.fulfill({ body: readFileSync(`dist/site/${fetched.at(-1)}`), contentType: 'text/plain' });
    });
  const page = await open(context, memoryLab, { before });
  assert.equal((await property(page, lab, 'stats')).renderer, 'webgl');
  assert.deepEqual(fetched.sort(), [
    'coldplate-controls.wasm',
    'coldplate-labs.wasm',
    'coldplate-picture-gpu-memory.wasm',
  ]);
});

test('a download that fails later on offers a retry too', async (context) => {
  const using = await launch('--disable-3d-apis');
  const page = await open(context, moduleWidget, {
    using,
    before: (tab) => tab.route('**/*core.wasm', (route) => route.abort(), { times: 1 }),
  });
  context.after(() => using.close());
  await page.getByRole('button', { name: 'Try again' }).click();
  await page.waitForSelector('.poster svg');
});

test('a lab and a lesson work in a script-only sandbox, which has no storage and may fetch nothing', async (context) => {
  const frames = ['embed.html#lab=gpu-memory&bits=8', 'lesson.html#lab=power'];
  const page = await open(
    context,
    frames.map((src) => `<iframe sandbox="allow-scripts" src="${src}" width="380" height="360"></iframe>`).join(''),
  );
  const [, embed, lesson] = page.frames();
  await embed.waitForSelector('[data-mode="live"]');
  await embed.fill('[name="params_b"]', '8');
  await press(page, 'Enter');
  assert.equal(await weights(embed), 8);
  await lesson.fill('.form .number input', '1');
  assert.match(await lesson.textContent('.tally'), /^1 of/);
});

test('the address changes only once a control has settled', async (context) => {
  const page = await open(context, 'labs/gpu-memory.html');
  await page.$eval(lab, (element) => {
    const replace = history.replaceState.bind(history);
    window.updates = 0;
    history.replaceState = (...given) => replace(...given) ?? updates++;
    for (let size = 1; size <= 150; size++) element.state = { inputs: { params_b: size } };
  });
  await page.waitForURL(/params_b=150&/);
  assert.equal(await page.evaluate('updates'), 1);
});

test("a page's own colours reach the canvas, whenever they are set", async (context) => {
  const page = await open(context, `<div style="--coldplate-accent: lime">${memoryLab}</div>`);
  await page.locator('[data-id="bits"]').scrollIntoViewIfNeeded();
  const share = async (matches) => shareOf(await pixels(page, '[data-id="bits"]'), matches);
  assert.ok((await share((red, green, blue) => green > 240 && red + blue < 30)) > 0.02);
  const { frames } = await property(page, lab, 'stats');
  await page.$eval('div', (parent) => parent.style.setProperty('--coldplate-accent', 'hsl(240 100% 50%)'));
  await page.waitForFunction((count) => document.querySelector('coldplate-lab').stats.frames > count, frames);
  assert.ok((await share((red, green, blue) => blue > 240 && red + green < 30)) > 0.02);
});
