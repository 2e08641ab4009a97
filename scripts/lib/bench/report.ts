export type Samples = Map<string, number[]>;

function quantile(values: number[], share: number): number {
  const sorted = [...values].sort((a, b) => a - b);
  const place = share * (sorted.length - 1);
  const [below = 0, above = below] = sorted.slice(Math.floor(place));
  return below + (above - below) * (place % 1);
}

export function record(samples: Samples, name: string, value: number): void {
  samples.set(name, [...(samples.get(name) ?? []), value]);
}

/** A Markdown table of medians and quartiles. The last column is the first row's median over each other's. */
export function printTable(title: string, unit: string, samples: Samples): void {
  const [[first, own] = ['', []]] = samples;
  const shown = (value: number): string => value.toLocaleString('en', { maximumFractionDigits: value < 10 ? 1 : 0 });
  console.log(`\n| ${title} | Median, ${unit} | Middle half | ${first} ÷ this |\n|---|---|---|---|`);
  for (const [name, values] of samples) {
    const spread = values.length > 1 ? `${shown(quantile(values, 0.25))} to ${shown(quantile(values, 0.75))}` : '';
    const ratio = name === first ? '' : (quantile(own, 0.5) / quantile(values, 0.5)).toFixed(2);
    console.log(`| ${name} | ${shown(quantile(values, 0.5))} | ${spread} | ${ratio} |`);
  }
}
