export function median(values) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

/** The median time of each job, in ms. Jobs take turns, so that a busy moment slows all of them alike. */
export async function timeJobs(jobs, { warmUps = 2, rounds = 7 } = {}) {
  const times = jobs.map(() => []);
  for (let round = -warmUps; round < rounds; round++) {
    for (const [index, job] of jobs.entries()) {
      const start = performance.now();
      await job();
      if (round >= 0) times[index].push(performance.now() - start);
    }
  }
  return times.map(median);
}

/** `text` repeated or cut to `length` characters. */
export function fill(text, length) {
  return text.repeat(Math.ceil(length / text.length)).slice(0, length);
}

export const ms = (time) => `${time.toFixed(time < 10 ? 2 : 0)} ms`;
export const kB = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;
export const times = (ratio) => `${ratio.toFixed(ratio < 2 ? 2 : 1)}×`;
export const budget = (text, isMet) => `${text}: ${isMet ? 'met' : 'MISSED'}`;

/** Prints a Markdown table, whose first row is its head. */
export function printTable(title, rows) {
  const widths = rows[0].map((_, column) => Math.max(3, ...rows.map((row) => (row[column] ?? '').length)));
  const line = (row) => `| ${widths.map((width, column) => (row[column] ?? '').padEnd(width)).join(' | ')} |`;
  const rule = widths.map((width) => '-'.repeat(width));
  console.log(`\n## ${title}\n\n${[rows[0], rule, ...rows.slice(1)].map(line).join('\n')}`);
}
