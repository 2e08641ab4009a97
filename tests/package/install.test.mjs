import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { build, createServer } from 'vite';
import { open, property, serve, siteHandler } from '../browser/support.mjs';
import { scratch } from './scratch.mjs';

function packed({ run }) {
  const file = run('npm', 'pack', '--silent', resolve('.'));
  const { scripts } = JSON.parse(run('tar', '-xOf', file, 'package/package.json'));
  assert.deepEqual(
    Object.keys(scripts).filter((name) => name.endsWith('install')),
    [],
  );
  return `./${file}`;
}

/** A repository of the files as they are now, committed or not. */
function gitUrl() {
  // This builds everything again. The other languages' pages would only repeat what the checkout's build has shown.
  process.env.COLDPLATE_LANGUAGES = '';
  const { folder, run } = scratch();
  const files = execFileSync('git', ['ls-files', '-co', '--exclude-standard', '-z'], { encoding: 'utf8' }).split('\0');
  for (const file of files.filter(existsSync)) cpSync(file, join(folder, file));
  run('git', 'init', '-q');
  run('git', 'add', '-A');
  run('git', '-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', 'commit', '-qm', 'Test');
  return `git+${pathToFileURL(folder)}`;
}

for (const [route, sourceOf] of Object.entries({ 'npm pack': packed, 'a git URL': gitUrl })) {
  const project = scratch();
  const { folder, run, write } = project;
  test(`the package works outside the checkout, from ${route}`, async (context) => {
    write('package.json', '{"type": "module"}');
    run('npm', 'install', '--no-audit', '--no-fund', sourceOf(project));

    await context.test('in Node, with its types and licences', () => {
      write(
        'use.js',
        `import { load } from 'coldplate'; console.log((await load()).evaluate('gpu-memory').outputs.serve_gb.text);`,
      );
      assert.equal(run('node', 'use.js'), '168 GB');
      assert.equal(run('node', '--input-type=module', '-e', "import 'coldplate/elements'"), '');
      write(
        'use.ts',
        `import { load, type Result } from 'coldplate';
         import 'coldplate/elements';
         export const result: Result = (await load()).evaluate('gpu-memory', { bits: 4 });
         document.createElement('coldplate-exhibit').state = { view: 'xray' };
         // @ts-expect-error
         document.createElement('coldplate-exhibit').state = { view: 'blurry' };`,
      );
      for (const module of ['preserve', 'nodenext'])
        assert.equal(
          run(
            resolve('node_modules/.bin/tsc'),
            '--noEmit',
            '--strict',
            '--module',
            module,
            '--target',
            'es2022',
            'use.ts',
          ),
          '',
        );
      for (const path of ['package/licences.txt', 'site/coldplate-licences.txt', 'coldplate-offline.html'])
        assert.match(
          readFileSync(join(folder, 'node_modules/coldplate/dist', path), 'utf8'),
          /SDL2.*Dear ImGui.*Inter.*uqr.*RapidJSON/s,
        );
    });

    await context.test('in a Vite app, built and in development', async (inner) => {
      write(
        'index.html',
        '<!doctype html><script type="module" src="./main.js"></script><coldplate-lab inputs="bits=8"></coldplate-lab>',
      );
      write(
        'main.js',
        `import 'coldplate/elements'; import { load } from 'coldplate'; load().then((cp) => { document.body.id = cp.labs()[0].id; });`,
      );
      const options = { root: folder, logLevel: 'warn', configFile: false };
      await build(options);
      const built = await serve(siteHandler(join(folder, 'dist')));
      const developing = await (await createServer({ ...options, server: { host: '127.0.0.1', port: 0 } })).listen();
      inner.after(() => Promise.all([built.close(), developing.close()]));
      for (const address of [built.address, developing.resolvedUrls.local[0]]) {
        const page = await open(inner, address);
        await page.waitForSelector('#gpu-memory [data-mode="live"]');
        assert.equal((await property(page, 'coldplate-lab', 'result')).outputs.weights_gb.value, 70);
      }
    });

    await context.test('as coldplate serve', async (inner) => {
      const server = spawn(join(folder, 'node_modules/.bin/coldplate'), ['serve', '--port', '0']);
      inner.after(() => server.kill());
      const [address] = `${await once(server.stdout, 'data')}`.match(/http:\S+/);
      const page = await open(inner, `${address}labs/fill-rack.html`);
      assert.equal((await property(page, 'coldplate-lab', 'result')).outputs.draw_kw.value, 43.3);
    });
  });
}
