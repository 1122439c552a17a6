import { marked } from 'marked';
import { format } from 'prettier';
import { formatMemo } from '../dist/core.js';
import { budget, ms, printTable, timeJobs, times } from './measure.js';

export async function report(notes) {
  const onEachNote = (job) => async () => {
    for (const note of notes) await job(note);
  };
  const jobs = [formatMemo, (note) => format(note, { parser: 'markdown' }), marked.parse];
  const [ours, prettier, render] = await timeJobs(jobs.map(onEachNote), { warmUps: 3 });
  const row = (name, time) => [name, ms(time), ms(time / notes.length), times(time / ours)];
  printTable('Speed', [
    ['', 'All notes', 'A note', 'Against formatMemo', 'Budget'],
    row('formatMemo, check included', ours),
    [...row('Prettier', prettier), budget('at least 1×', prettier >= ours)],
    row('marked, to HTML', render),
  ]);
}
