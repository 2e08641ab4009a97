/** The share of pixels that plainly differ. */
export function difference(a, b) {
  if (a.data.length !== b.data.length) return 1;
  let count = 0;
  for (let at = 0; at < a.data.length; at += 4) {
    if ([0, 1, 2].some((channel) => Math.abs(a.data[at + channel] - b.data[at + channel]) > 24)) count++;
  }
  return count / (a.width * a.height);
}

export function shareOf({ data }, matches) {
  let count = 0;
  for (let at = 0; at < data.length; at += 4) if (matches(data[at], data[at + 1], data[at + 2])) count++;
  return (4 * count) / data.length;
}
export const isCopper = (red, green, blue) => red > 140 && red > green + 35 && green > blue + 15 && blue > 50;
