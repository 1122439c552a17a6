import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { zh } from '../../src/phrases/index.js';
import { promptAction } from '../../src/prompt/index.js';
import { ERROR_MESSAGES, RETRY_MESSAGE } from '../../src/proposal/index.js';

/** Key names, a tag name, and the names of products. */
const NOT_PHRASES = /^(Escape|Enter|Mod-z|Segmenter|F6|Arrow\w+|.*[+-][Ff]|PRE|Claude|Codex|Gemini|Grok)$/;

/** Each string that is given to `phrase`, or that reads like a label: so one in a table is found too. */
function phrasesIn(path: string): string[] {
  const found: string[] = [];
  const visit = (node: ts.Node) => {
    // What is logged is for the developer.
    if (ts.isCallExpression(node) && node.expression.getText() === 'logException') return;
    if (ts.isStringLiteral(node)) {
      const translated = ts.isCallExpression(node.parent) && /phrase$/.test(node.parent.expression.getText());
      if (translated || /^([A-Z]|[$1] )/.test(node.text)) found.push(node.text);
    }
    node.forEachChild(visit);
  };
  visit(ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest, true));
  return found;
}

const sources = ['src/editor', 'src/review']
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`))
  .filter((path) => path.endsWith('.ts') && !path.includes('theme'));

const action = promptAction();
const intents = ['Translate', 'Summarize', 'Analyze', 'Compare', 'Debug', 'Explain', 'Write', 'Look at'].map(
  (verb) => action.run(`${verb} the notes below`, { profile: 'none', mode: 'casual' }).facts[0].value,
);

const used = new Set(
  [
    ...[...sources, 'src/prompt/action.ts', 'src/server/model/failures.ts'].flatMap(phrasesIn),
    ...Object.values(ERROR_MESSAGES),
    RETRY_MESSAGE,
    ...action.choices.flatMap((choice) => choice.options.map((option) => option.label)),
    ...intents,
  ].filter((phrase) => !NOT_PHRASES.test(phrase)),
);

// test/phrases holds the other languages to these keys.
test('Chinese has every phrase in use, and no other', () => {
  expect(Object.keys(zh).sort()).toEqual([...used].sort());
});
