import { lexInline } from '../check/read/lexer.js';
import { correctEntries, isWords, type Correction, type Selected } from '../structure/correct.js';
import { FORMS, type Form } from '../structure/outline.js';
import { splitWords } from '../text/words.js';
import { passFocus, pressed, toggle } from './controls.js';
import { button, el, type Content, type Props } from './dom.js';
import type { Scene } from './types.js';

type Press = (event: MouseEvent) => void;

const FORM_NAMES: Record<Form, string> = {
  heading: 'Heading',
  list: 'List',
  steps: 'Steps',
  tasks: 'Tasks',
  code: 'Code',
  quote: 'Quote',
  table: 'Table',
  text: 'Text',
};
/** Each of its words is a button, so a longer line is split in several goes. */
const LONGEST_LINE = 2000;
/** An opening bracket, a quote or a sign, which goes with its word. */
const OPENER = /(?<=\s)[^\s\p{L}\p{N}]+$|[\p{Ps}\p{Pi}]+$/u;

/** The row of buttons for the selected line. */
export function corrector(scene: Scene, selected: Selected): Content {
  const { phrase, scope = 'series', isSplitting = false, look } = scene;
  const { entry } = selected;
  const points = isWords(entry) ? splitPoints(entry.words) : [];
  const correct = (edit: Correction['edit']): Press => scene.correct.bind(null, { edit, scope });
  const ifPossible = (edit: Correction['edit']): Press | undefined =>
    correctEntries(selected, { edit, scope }, { headingLevel: 1 }) && correct(edit);
  // Not `disabled`, which would drop focus to the page.
  const tool = (names: string, label: string, run: Press | undefined, props?: Props<'button'>): Content =>
    button(names, phrase(label), (event) => run?.(event), { ariaDisabled: String(!run), ...props });
  const toggleSplit: Press = (event) => {
    look({ isSplitting: !isSplitting });
    passFocus(event, '.cm-beautify-splits button');
  };

  const forms = FORMS.map((form) => tool('', FORM_NAMES[form], correct(form), pressed(form === entry.form)));
  const words = points.map((splitAt, index) =>
    button('', entry.words.slice(splitAt, points[index + 1] ?? LONGEST_LINE).trim(), (event) => {
      passFocus(event, '.cm-beautify-split');
      correct({ splitAt })(event);
    }),
  );
  const ariaLabel = phrase('Start a new line at');
  const top = isSplitting
    ? el('div', 'splits', [el('span', 'what', ariaLabel), words], { role: 'group', ariaLabel, dir: 'auto' })
    : el('div', 'forms', forms);
  const tools = el('div', 'tools', [
    toggle(scene, 'scope', 'line', 'Only this line'),
    toggle(scene, 'scope', 'below', 'From here down'),
    tool('quiet sign out', 'Move out', ifPossible('out'), { title: phrase('Move out') }),
    tool('quiet sign in', 'Move in', ifPossible('in'), { title: phrase('Move in') }),
    tool('quiet', 'Join up', ifPossible('join')),
    tool('quiet split', 'Split', points.length ? toggleSplit : undefined, {
      ariaExpanded: String(isSplitting),
    }),
    entry.form === 'tasks' && tool('quiet', 'Mark done', correct('done'), pressed(!!entry.isDone)),
    tool('quiet undo', 'Undo', scene.undo),
    tool('quiet close', 'Close', scene.select.bind(null, undefined)),
  ]);
  return el('div', 'corrector', [top, tools], { role: 'toolbar', ariaLabel: phrase('Adjust'), onkeydown });
}

function onkeydown(event: KeyboardEvent): void {
  const step = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
  if (!step) return;
  const dom = event.currentTarget as HTMLElement;
  const all = [...dom.querySelectorAll('button')];
  const forward = getComputedStyle(dom).direction === 'rtl' ? -step : step;
  all.at((all.indexOf(event.target as HTMLButtonElement) + forward) % all.length)?.focus();
  event.preventDefault();
}

/** Where a new line may start: at a word or a Chinese character, but not inside emphasis, code or a link. */
function splitPoints(words: string): number[] {
  let end = 0;
  const points = lexInline(words.slice(0, LONGEST_LINE)).flatMap(({ type, raw }) => {
    const start = end;
    end += raw.length;
    return type === 'text' ? splitWords(raw).offsets.map((at) => start + at) : start;
  });
  const starts = points.map(
    (at) => at - (OPENER.exec(words.slice(Math.max(0, at - 4), at))?.[0].length ?? 0),
  );
  return [...new Set(starts)].filter((at) => at && /[^!-+\--~]/.test(words.charAt(at - 1)));
}
