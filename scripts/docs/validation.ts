// Writes docs/validation.md, which sets the labs' estimates beside published values. Run it from the root, after a
// build. Every estimate comes from the package: this file only compares and lays out.
import { readFileSync, writeFileSync } from 'node:fs';
import { loadBuilt } from '../lib/built';

type Inputs = Record<string, string | number>;

interface Comparison {
  labels: string[];
  published: number;
  estimate: number;
  extras?: string[];
}

interface Section {
  title: string;
  introduction: string;
  labels: string[];
  extras?: string[];
  rows: Comparison[];
}

const gigabytesInGibibyte = 2 ** 30 / 1e9;
// Errors beyond this are printed in bold.
const miss = 0.25;

const cp = await loadBuilt();

function estimate(lab: string, inputs: Inputs, output: string): number {
  const value = cp.evaluate(lab, inputs).outputs[output]?.value;
  if (typeof value !== 'number') throw new Error(`${lab} gives no ${output} for ${JSON.stringify(inputs)}`);
  return value;
}

const read = <Data>(path: string): Data => JSON.parse(readFileSync(path, 'utf8'));

const figure = (value: number) =>
  value.toLocaleString('en-GB', value < 1000 ? { maximumSignificantDigits: 4 } : { maximumFractionDigits: 0 });

const errorOf = (row: Comparison) => row.estimate / row.published - 1;

function signed(error: number): string {
  const size = (100 * Math.abs(error)).toFixed(1);
  return size === '0.0' ? '0%' : `${error < 0 ? '−' : '+'}${size}%`;
}

function median(values: number[]): number {
  const sorted = [...values].sort((a, b) => a - b);
  const middle = sorted.slice(Math.floor((sorted.length - 1) / 2), Math.floor(sorted.length / 2) + 1);
  return middle.reduce((sum, value) => sum + value) / middle.length;
}

function table(head: string[], rows: string[][]): string {
  return [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

const kindsOfRun = {
  all: 'All speeds',
  one_user: 'One user',
  some_users: '2 to 64 users',
  many_users: 'Over 64 users',
  dense: 'Dense models',
  experts: 'Models with experts',
  one_gpu: 'One GPU',
  tensor_split: 'Split by tensor',
  expert_split: 'Split by expert',
  server: "A server's engine",
  desktop: "A desktop's engine",
  first_token: 'Time to the first token',
};

function servingSpeed(): string {
  type Errors = { runs: number; median: number; ninetieth: number; median_ratio: number; in_range?: number };
  const errors = read<Record<keyof typeof kindsOfRun, Errors>>('assets/measurements/serving_errors.json');
  const percent = (share: number): string => `${Math.round(100 * share)}%`;
  const rows = Object.entries(kindsOfRun).map(([kind, name]) => {
    const { runs, median, ninetieth, median_ratio, in_range } = errors[kind as keyof typeof kindsOfRun];
    const held = in_range === undefined ? '' : percent(in_range / runs);
    return [name, figure(runs), percent(median), percent(ninetieth), signed(median_ratio - 1), held];
  });
  return `## Serving speed

Each user's tokens a second, from [\`serving\`](science-serving.md) against \`assets/measurements/serving_runs.json\`. Every run
is predicted from constants fitted without any run by its publisher, and timed as that publisher timed it. The range that
the lab shows spans a factor of 2. Two engines on the same job differ by 16% at the median and 42% at the 90th percentile.

${table(['Kind of run', 'Runs', 'Median error', '90th percentile', 'Median bias', 'In the range'], rows)}

![Estimated speed against measured speed, for every run](serving-errors.svg)`;
}

function zeroTable(): Section {
  const { rows } = read<{ rows: { params_b: number; gpus: number; printed_gb: string[] }[] }>(
    'tests/data/zero_table.json',
  );
  return {
    title: 'ZeRO training state',
    introduction: `GB on each GPU, from \`training-memory\` against \`tests/data/zero_table.json\`. The paper's figures are
calculated, not measured, and the differences are its rounding.`,
    labels: ['Billion parameters', 'GPUs', 'Stage'],
    rows: rows.flatMap(({ params_b, gpus, printed_gb }) =>
      printed_gb.map((printed, index) => ({
        labels: [params_b, gpus, index + 1].map(figure),
        published: Number(printed),
        estimate: estimate('training-memory', { params_b, gpus, zero_stage: index + 1 }, 'state_gb_per_gpu'),
      })),
    ),
  };
}

function fineTuningPeaks(): Section {
  const { runs } = read<{ runs: { name: string; inputs: Inputs; peak_gib: number }[] }>(
    'tests/data/fine_tuning_peaks.json',
  );
  return {
    title: 'Fine-tuning peaks',
    introduction: `GB on each GPU, from \`training-memory\` against \`tests/data/fine_tuning_peaks.json\`. Nothing was fitted to
these. torchtune picks memory-saving options to suit each card, so one job can differ twofold. It does not say which, so each
full fine-tune is given the \`optimiser\` that its peak points to: they show that the options reach that far, and predict nothing.`,
    labels: ['Run'],
    rows: runs.map((run) => ({
      labels: [run.name],
      published: run.peak_gib * gigabytesInGibibyte,
      estimate: estimate('training-memory', run.inputs, 'total_gb_per_gpu'),
    })),
  };
}

function allReduceRates(large: boolean): Section {
  const rates = read<{ name: string; inputs: Inputs; bus_gb_s: number }[]>('tests/data/all-reduce.json');
  return {
    title: large ? 'All-reduce of 1 GB and more' : 'All-reduce of less than 1 GB',
    introduction: `Bus bandwidth in GB/s, from \`all-reduce\` against \`tests/data/all-reduce.json\`.
${large ? "The lab's constants come from the same sources." : 'Real links reach their full rate more gradually than the lab does.'}`,
    labels: ['Set-up', 'GB'],
    rows: rates
      .filter(({ inputs }) => Number(inputs.gradient_gb) >= 1 === large)
      .map(({ name, inputs, bus_gb_s }) => ({
        labels: [name, figure(Number(inputs.gradient_gb))],
        published: bus_gb_s,
        estimate: estimate('all-reduce', inputs, 'bus_gb_s'),
      })),
  };
}

function trainingRuns(): Section {
  const runs =
    read<{ name: string; inputs: Inputs; gpu_hours?: number; days?: number; note?: string }[]>(
      'assets/catalogue/runs.json',
    );
  return {
    title: 'Training runs',
    introduction: `From \`training-time\` against \`assets/catalogue/runs.json\`, at the lab's default utilisation for every
run. The errors show how far real utilisation strays from that one figure.`,
    labels: ['Run', 'Unit'],
    extras: ['Note'],
    rows: runs.map((run) => ({
      labels: [run.name, run.gpu_hours ? 'GPU-hours' : 'days'],
      published: Number(run.gpu_hours ?? run.days),
      estimate: estimate('training-time', run.inputs, run.gpu_hours ? 'gpu_hours' : 'days'),
      extras: [run.note ?? ''],
    })),
  };
}

function summary({ title, rows }: Section): string[] {
  const errors = rows.map(errorOf);
  const sizes = errors.map(Math.abs);
  return [
    title,
    figure(rows.length),
    signed(median(sizes)).replace('+', ''),
    `${signed(Math.min(...errors))} to ${signed(Math.max(...errors))}`,
    figure(sizes.filter((size) => size > miss).length),
  ];
}

function details({ title, introduction, labels, extras = [], rows }: Section): string {
  const cells = rows.map((row) => {
    const error = errorOf(row);
    const marked = Math.abs(error) > miss ? `**${signed(error)}**` : signed(error);
    return [...row.labels, figure(row.published), figure(row.estimate), marked, ...(row.extras ?? [])];
  });
  return `## ${title}\n\n${introduction}\n\n${table([...labels, 'Published', 'Estimate', 'Error', ...extras], cells)}`;
}

const kindsOfEnergy = {
  all: '**All runs of 2025**',
  dense: 'Dense models',
  experts: 'Mixtures of experts',
  chat_2025: 'Chat',
  reasoning_2025: 'Reasoning',
  code_2025: 'Code',
  power: 'The watts of one GPU, in place of the energy',
  chat_2024: 'Chat on the software of 2024, which is never fitted to',
};

function answerEnergy(): string {
  type Errors = Record<'runs' | 'median' | 'ninetieth' | 'median_ratio' | 'in_range', number>;
  const errors = read<Record<string, Errors>>('assets/measurements/energy_errors.json');
  const share = (error: number): string => signed(error).replace('+', '');
  const measured = Object.entries(kindsOfEnergy).map(([kind, label]) => {
    const { runs, median, ninetieth, median_ratio } = errors[kind] as Errors;
    return [label, figure(runs), share(median), share(ninetieth), signed(median_ratio - 1)];
  });
  const { outputs } = cp.evaluate('answer-cost');
  const published = read<Inputs[]>('assets/catalogue/everyday.json')
    .filter(({ kind }) => kind === 'answer')
    .map(({ name, wh, ml = '', year, note }) => [name, wh, ml, year, note].map(String));
  const own = [outputs.wh, outputs.water_ml].map((each) => Number(each?.value).toFixed(2));
  const counted = `400 tokens from 70 billion parameters, for 32 users at once. Likely ${outputs.wh_low?.text} to ${outputs.wh_high?.text}.`;
  return `## The energy of an answer

\`gpu_wh\` beside the energies that ML.ENERGY measured, in \`tests/data/energy_runs.json\`. Each run is estimated with
constants fitted without any run of its model. The range that the lab shows holds ${errors.all?.in_range} of the ${errors.all?.runs}.

${table(['Runs', 'Count', 'Median error', '90th percentile', 'Median bias'], measured)}

The whole figure cannot be checked so, since no operator names its model, its answer's length or its load. It takes the
share of hosts and idle machines from Google's report, so the two are not independent.

${table(['Figure', 'Wh', 'mL', 'Year', 'What it counts'], [['**The lab, as it opens**', ...own, '', counted], ...published])}`;
}

const kindsOfSplit = {
  all: '**All runs**',
  untold: 'The same, with the usual optimiser for all',
  copies: 'Copies alone',
  cut: 'Slices, stages or context',
  straddling: 'Slices across servers',
  experts: 'Mixtures of experts',
  playbook: 'Hugging Face, nanotron',
  titan: 'torchtitan',
  halo: 'White Circle, Halo',
  foundry: 'MosaicML, LLM Foundry',
  nemo: 'NVIDIA, Megatron Bridge',
};

function splitRuns(): string {
  type Errors = Record<'runs' | 'median' | 'ninetieth' | 'median_ratio' | 'lowest' | 'highest', number>;
  const errors = read<Record<string, Errors>>('assets/measurements/training_errors.json');
  const share = (error: number): string => signed(error).replace('+', '');
  const tableOf = (measure: string, title: string): string => {
    const rows = Object.entries(kindsOfSplit).flatMap(([kind, label]) => {
      const found = errors[`${measure}_${kind}`];
      if (!found) return [];
      const worst = `${signed(found.lowest - 1)} to ${signed(found.highest - 1)}`;
      return [
        [label, figure(found.runs), share(found.median), share(found.ninetieth), signed(found.median_ratio - 1), worst],
      ];
    });
    return table([title, 'Runs', 'Median error', '90th percentile', 'Median bias', 'Worst misses'], rows);
  };
  const llama = { model: 'llama-3.1-405b', gpus: 16384 };
  const asRun = { ...llama, tensor: 8, pipeline: 16, interleave: 8, zero_stage: 2, recompute: 'selective' };
  return `## Split training runs

[\`parallelism\`](science-parallelism.md) beside the runs in \`tests/data/training_runs.json\`. Each is estimated with constants
fitted without any run of its model. Halo's runs keep 8 bytes a parameter, and are given that optimiser.

${tableOf('memory', 'Peak memory')}

${tableOf('speed', 'Tokens a second')}

Memory is too low for torchtitan's 405B runs and for 32 slices, and too high for Halo's dense runs with no recomputation.
The worst speeds are single early steps of the nanotron sweep, which ran several times slower than their neighbours.

Llama 3.1 405B is reported at 41% of peak on 16,384 H100s, with 8 slices and 16 interleaved stages. That run is in no fit.
With 8 laps and selective recomputation assumed, the lab gives it ${share(estimate('parallelism', asRun, 'mfu'))}, and its best split ${share(estimate('parallelism', llama, 'best_mfu'))}.`;
}

const sections = [allReduceRates(true), allReduceRates(false), trainingRuns(), fineTuningPeaks(), zeroTable()];

writeFileSync(
  process.argv[2] ?? 'docs/validation.md',
  `# Estimates beside published values

\`scripts/docs/write\` writes this page. An error is the estimate over the published value, less one. The data
file named in each section gives the sources.

${servingSpeed()}

${answerEnergy()}

${splitRuns()}

## The other labs, in brief

Errors beyond ${100 * miss}% count as misses, and are in bold below.

${table(['Comparison', 'Values', 'Median error', 'Range', 'Misses'], sections.map(summary))}

${sections.map(details).join('\n\n')}
`,
);
