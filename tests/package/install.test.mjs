import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { after, test } from 'node:test';

const folder = mkdtempSync(join(tmpdir(), 'coldplate-'));
const run = (command, ...args) => execFileSync(command, args, { cwd: folder, encoding: 'utf8' }).trim();
const write = (name, text) => writeFileSync(join(folder, name), text);
after(() => rmSync(folder, { recursive: true }));

test('the packed package works, with its types, outside the checkout', () => {
  write('package.json', '{"type": "module"}');
  run('npm', 'install', '--no-audit', '--no-fund', `./${run('npm', 'pack', '--silent', resolve('.'))}`);
  write(
    'use.js',
    `import { load } from 'coldplate'; console.log((await load()).evaluate('gpu-memory').outputs.serve_gb.text);`,
  );
  assert.equal(run('node', 'use.js'), '168 GB');
  assert.equal(run('node', '--input-type=module', '-e', "import 'coldplate/elements'"), '');
  assert.ok(existsSync(join(folder, 'node_modules/.bin/coldplate')));

  write(
    'use.ts',
    `import { load, type Result } from 'coldplate';
     import 'coldplate/elements';
     export const result: Result = (await load()).evaluate('gpu-memory', { bits: 4 });
     document.createElement('coldplate-exhibit').state = { view: 'xray' };
     // @ts-expect-error
     document.createElement('coldplate-exhibit').state = { view: 'blurry' };`,
  );
  assert.equal(
    run(
      resolve('node_modules/.bin/tsc'),
      '--noEmit',
      '--strict',
      '--module',
      'preserve',
      '--target',
      'es2022',
      'use.ts',
    ),
    '',
  );
});

test('another CMake project can use coldplate::estimate', () => {
  write(
    'CMakeLists.txt',
    `cmake_minimum_required(VERSION 3.25)
     project(user CXX)
     set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
     if(CMAKE_PREFIX_PATH)
       find_package(coldplate REQUIRED)
     else()
       add_subdirectory("${resolve('.')}" coldplate)
     endif()
     add_executable(user main.cpp)
     target_link_libraries(user coldplate::estimate)`,
  );
  write(
    'main.cpp',
    `#include <cstdio>
     #include "estimate/memory.hpp"
     int main() { std::printf("%g", coldplate::estimate::memory_need({}).gpus_to_train); }`,
  );
  run('cmake', '-G', 'Ninja', '-B', 'build');
  run('cmake', '--build', 'build');
  assert.equal(run('build/user'), '16');

  run('cmake', '--install', 'build', '--prefix', 'installed');
  run('cmake', '-G', 'Ninja', '-B', 'found', `-DCMAKE_PREFIX_PATH=${join(folder, 'installed')}`);
  run('cmake', '--build', 'found');
  assert.equal(run('found/user'), '16');
});
