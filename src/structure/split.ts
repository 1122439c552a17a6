/**
 * Says yes or no to each of some lines, so that the `gains` of the yeses less the costs of the changes are highest
 * (Viterbi's algorithm). `costs[i]` is that of answering otherwise for line `i` than for the line before it.
 */
export function bestSplit(gains: readonly number[], costs: readonly number[]): boolean[] {
  // How much better the lines so far are with a yes for the last than with a no.
  const leads: number[] = [];
  const within = (lead: number, cost = 0): number => Math.max(-cost, Math.min(cost, lead));
  for (const [i, gain] of gains.entries()) leads.push(gain + within(leads[i - 1] ?? 0, costs[i]));
  const answers = leads.map(() => false);
  for (let i = leads.length - 1; i >= 0; i--) {
    const pull = (costs[i + 1] ?? 0) * (answers[i + 1] ? 1 : -1);
    answers[i] = (leads[i] as number) + pull > 0;
  }
  return answers;
}
