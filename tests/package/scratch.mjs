import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';

/** A user's own project, outside the checkout. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'coldplate-'));
  after(() => rmSync(folder, { recursive: true }));
  return {
    folder,
    run: (command, ...args) => execFileSync(command, args, { cwd: folder, encoding: 'utf8' }).trim(),
    write: (name, text) => writeFileSync(join(folder, name), text),
  };
}
