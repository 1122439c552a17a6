import type { BeautifyAction, TaskAction } from '../proposal/types.js';

const POLISH: TaskAction = { label: 'Polish the wording', task: 'polish' };

/**
 * For `beautify({ actions })`: asks the configured formatter to mend the wording too. Its changes to the words
 * start unticked. With no formatter, it is left out of the menu.
 */
export function polishAction(): BeautifyAction {
  return POLISH as TaskAction & BeautifyAction;
}
