// Runs clang-tidy on each C++ file that has been compiled since it last passed.
import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { relative, resolve } from 'node:path';
import { promisify } from 'node:util';

const run = promisify(execFile);

interface Job {
  file: string;
  object: string;
  flags: string[];
}

/**
 * The files that have been compiled, which leaves out the fuzzer's copy of one. clang-tidy cannot read the compiler's
 * precompiled headers, and doing without them also shows up a missing #include.
 */
function jobsIn(build: string, flags: string[]): Job[] {
  const listed = readFileSync(`${build}/compile_commands.json`, 'utf8').replace(
    /-Xclang (-include(-pch)?|\S+cmake_pch\S+)(?= )/g,
    '',
  );
  mkdirSync(`${build}/tidy`, { recursive: true });
  writeFileSync(`${build}/tidy/compile_commands.json`, listed);
  return (JSON.parse(listed) as { file: string; output: string }[])
    .map(({ file, output }) => ({
      file: relative('.', file),
      object: resolve(build, output),
      flags: ['-p', `${build}/tidy`, ...flags],
    }))
    .filter(({ file, object }) => /^(src|wasm|tests)\/.*\.cpp$/.test(file) && existsSync(object));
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
// The compiler's own headers, which clang-tidy is installed without.
const builtIns = `--extra-arg=-resource-dir=${(await run('clang++', ['-print-resource-dir'])).stdout.trim()}`;
const native = jobsIn('build/native', [builtIns]);
const wasmOnly = jobsIn('build/wasm', [builtIns, ...emscripten]).filter(
  ({ file }) => !native.some((job) => job.file === file),
);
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
