/** A bar chart of WebGPU's main works, with a panel for each. */
import { powerOfTwo, rounded } from './report.js';
import type { Figure } from './trial.js';

const WORKS = ['reduce', 'scan', 'compact', 'argsort'];
const COLOURS: Record<string, string | undefined> = { foldscan: '#d9480f', CUB: '#343a40' };
/** Narrow, so that a phone can show it at nearly its own size. */
const [WIDTH, LABELS, BARS, LINE] = [380, 172, 160, 22];

export function chartOf(figures: readonly Figure[]): string {
  const timed = figures.filter(({ contender, milliseconds }) => milliseconds && !/^(foldscan, |calls)/.test(contender));
  const exponent = Math.min(
    26,
    Math.max(0, ...timed.filter(({ work }) => WORKS.includes(work)).map((each) => each.exponent)),
  );
  const marks: string[] = [];
  let y = 8;
  const text = (x: number, words: string, attributes = ''): number =>
    marks.push(`<text x="${x}" y="${y + 15}" ${attributes}>${words}</text>`);
  text(12, `Billions of elements a second, at ${powerOfTwo(exponent)}`);
  y += LINE;
  for (const work of WORKS) {
    const bars = timed
      .filter((each) => each.work === work && each.exponent === exponent)
      .map(({ contender, milliseconds = 0 }) => ({ contender, milliseconds, rate: 2 ** exponent / milliseconds / 1e6 }))
      .sort((a, b) => b.rate - a.rate);
    if (bars.length === 0) continue;
    y += 10;
    text(12, work, 'font-weight="600"');
    for (const { contender, rate } of bars) {
      y += LINE;
      const width = (BARS * rate) / bars[0].rate;
      text(LABELS - 8, contender === 'CUB' ? 'CUB (native CUDA)' : contender, 'text-anchor="end"');
      marks.push(
        `<rect x="${LABELS}" y="${y + 3}" width="${width.toFixed(1)}" height="16" rx="2" fill="${COLOURS[contender] ?? '#adb5bd'}"/>`,
      );
      text(LABELS + Math.round(width) + 6, rounded(rate));
    }
    y += LINE;
  }
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${y + 16}" width="${WIDTH}" font-family="system-ui, sans-serif" font-size="14" fill="#212529">
<title>Elements a second for foldscan, CUB and web libraries</title>
<rect width="100%" height="100%" rx="8" fill="#fff"/>
${marks.join('\n')}
</svg>
`;
}
