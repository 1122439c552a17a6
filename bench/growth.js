import { Session } from 'node:inspector/promises';
import { formatMemo } from '../dist/core.js';
import { budget, fill, ms, printTable, timeJobs, times } from './measure.js';

const LENGTHS = [10_000, 100_000];
const MB = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;

/** Every byte that formatting allocates, garbage included, as V8's sampling profiler estimates it. */
async function allocated(text) {
  const session = new Session();
  session.connect();
  await session.post('HeapProfiler.startSampling', {
    samplingInterval: 65_536,
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  });
  await formatMemo(text);
  const { profile } = await session.post('HeapProfiler.stopSampling');
  session.disconnect();
  const total = (node) => node.children.reduce((sum, child) => sum + total(child), node.selfSize);
  return total(profile.head);
}

async function format(text) {
  const { error } = await formatMemo(text);
  if (error) throw new Error(`${text.length} characters were not formatted: ${error.message}`);
}

export async function report(allNotes) {
  const rows = [];
  for (const length of LENGTHS) {
    const small = `${fill(allNotes, length - 2)}\n\n`;
    const large = small.repeat(10);
    // Ten small runs are timed as one, so that both sides meet as many garbage collections.
    const tenSmall = async () => {
      for (let run = 0; run < 10; run++) await format(small);
    };
    const [tenSmallTime, largeTime] = await timeJobs([tenSmall, () => format(large)], {
      warmUps: 0,
      rounds: 3,
    });
    const growth = (10 * largeTime) / tenSmallTime;
    const [smallBytes, largeBytes] = [await allocated(small), await allocated(large)];
    rows.push([
      `${small.length.toLocaleString('en')} → ${large.length.toLocaleString('en')}`,
      `${ms(tenSmallTime / 10)} → ${ms(largeTime)}, ${times(growth)}`,
      `${MB(smallBytes)} → ${MB(largeBytes)}, ${times(largeBytes / smallBytes)}`,
      budget('at most 12× the time', growth <= 12),
    ]);
  }
  printTable('Ten times the text', [['Characters', 'Time', 'Memory allocated', 'Budget'], ...rows]);
}
