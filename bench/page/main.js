import { history } from '@codemirror/commands';
import { EditorView } from '@codemirror/view';
import { beautify, beautifyStatus, discardBeautify } from '../../dist/index.js';

const frame = () => new Promise(requestAnimationFrame);
/** A task queued from an animation frame runs once that frame is painted. */
const painted = () => frame().then(() => new Promise((resolve) => setTimeout(resolve)));

function createEditor(doc, extension) {
  const size = EditorView.theme({ '.cm-scroller': { height: '300px', overflow: 'auto' } });
  return new EditorView({
    doc,
    parent: document.body,
    extensions: [history(), EditorView.lineWrapping, size, extension],
  });
}

/** The mean time of a typed character's transaction and DOM update, in ms. */
window.timeKeystrokes = async (doc, withBeautify) => {
  const count = 200;
  const view = createEditor(doc, withBeautify ? beautify() : []);
  view.focus();
  await painted();
  const start = performance.now();
  for (let typed = 0; typed < count; typed++) {
    view.dispatch(view.state.replaceSelection(typed % 6 ? 'a' : ' '), { userEvent: 'input.type' });
  }
  const time = performance.now() - start;
  view.destroy();
  return time / count;
};

let reviewed;

window.openEditor = (doc) => {
  reviewed = createEditor(doc, beautify());
  reviewed.focus();
};

/** From a click on the button until the review is painted, in ms. */
async function openReview() {
  const button = [...reviewed.dom.querySelectorAll('button')].find(
    (one) => one.textContent.trim() === 'Beautify',
  );
  const start = performance.now();
  button.click();
  while (!reviewed.dom.querySelector('[aria-label="Beautify preview"]')) {
    const status = beautifyStatus(reviewed.state);
    if (status !== 'pending' && status !== 'reviewing') throw new Error(`No review opened: ${status}.`);
    await new Promise((resolve) => setTimeout(resolve));
  }
  await painted();
  return performance.now() - start;
}

window.timePreview = async () => {
  const time = await openReview();
  discardBeautify(reviewed);
  await painted();
  return time;
};

/** The longest that a timer had to wait while `task` ran, in ms, with the task's result. */
async function watchingFreezes(task) {
  let [last, freeze] = [performance.now(), 0];
  const watch = setInterval(() => {
    freeze = Math.max(freeze, performance.now() - last);
    last = performance.now();
  }, 10);
  const result = await task();
  clearInterval(watch);
  return [result, Math.max(freeze, performance.now() - last)];
}

/** The times to open a review and to paint a tick, the longest freeze, and the most elements from top to end. */
window.measureReview = async () => {
  const [open, freeze] = await watchingFreezes(openReview);
  const ticks = [];
  for (let click = 0; click < 6; click++) {
    const start = performance.now();
    reviewed.dom.querySelector('input[type=checkbox]').click();
    await painted();
    ticks.push(performance.now() - start);
  }
  const scroller = reviewed.dom.querySelector('.cm-beautify-review');
  let elements = 0;
  for (let step = 0; step <= 50; step++) {
    scroller.scrollTop = (scroller.scrollHeight * step) / 50;
    await painted();
    elements = Math.max(elements, scroller.parentElement.querySelectorAll('*').length);
  }
  return { open, freeze, ticks, elements };
};
