// How long `parallelism` takes, with its search for the best split, beside a lab that searches nothing.
import type { Coldplate } from '../../../web/package/types';
import { printTable, record, type Samples } from './report';

const jobs = {
  '70 billion on 1,024': {},
  'Llama 3.1 405B on 16,384': { model: 'llama-3.1-405b', gpus: 16384 },
  'DeepSeek-V3 on 4,608 GB200s': { model: 'deepseek-v3', gpus: 4608, accelerator: 'gb200' },
};

export function search(coldplate: Coldplate, rounds: number): void {
  const samples: Samples = new Map();
  const time = (name: string, lab: string, inputs: Record<string, string | number>): void => {
    const started = performance.now();
    coldplate.evaluate(lab, inputs);
    record(samples, name, performance.now() - started);
  };
  for (let round = 0; round < 10 * rounds; round++) {
    for (const [name, inputs] of Object.entries(jobs)) time(name, 'parallelism', inputs);
    time('serving', 'serving', {});
  }
  printTable('The lab and its search, in Node', 'ms', samples);
}
