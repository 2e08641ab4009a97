// Runs clang-tidy on each C++ file that has been compiled since it last passed.
import { execFile } from 'node:child_process';
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { relative, resolve } from 'node:path';
import { promisify } from 'node:util';

const run = promisify(execFile);

interface Job {
  file: string;
  object: string;
  flags: string[];
}

function jobsIn(build: string, flags: string[]): Job[] {
  const commands: { file: string; output: string }[] = JSON.parse(
    readFileSync(`${build}/compile_commands.json`, 'utf8'),
  );
  return commands
    .map(({ file, output }) => ({
      file: relative('.', file),
      object: resolve(build, output),
      flags: ['-p', build, ...flags],
    }))
    .filter(({ file }) => /^(src|wasm|tests)\/.*\.cpp$/.test(file));
}

function isStale({ object }: Job): boolean {
  const stamp = `${object}.tidy`;
  return !existsSync(stamp) || [object, '.clang-tidy'].some((path) => statSync(path).mtimeMs > statSync(stamp).mtimeMs);
}

// What em++ would add, for the files that only the WebAssembly build has.
const emscripten = (await run('em++', ['--cflags'])).stdout
  .trim()
  .split(/\s+/)
  .map((flag) => `--extra-arg=${flag}`);
const native = jobsIn('build/native', []);
const wasmOnly = jobsIn('build/wasm', emscripten).filter(({ file }) => !native.some((job) => job.file === file));
const queue = [...native, ...wasmOnly].filter(isStale);
console.log(`clang-tidy has ${queue.length} of ${native.length + wasmOnly.length} files to look at.`);

async function work(): Promise<void> {
  for (let job = queue.pop(); job; job = queue.pop()) {
    try {
      await run('clang-tidy', ['--quiet', ...job.flags, job.file], { maxBuffer: 1 << 26 });
      writeFileSync(`${job.object}.tidy`, '');
    } catch (error) {
      console.error((error as { stdout?: string }).stdout || error);
      process.exitCode = 1;
    }
  }
}
await Promise.all(Array.from({ length: availableParallelism() }, work));
