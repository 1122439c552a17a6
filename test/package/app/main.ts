// A host that has installed the package. It uses every browser entry, so that their types are checked.
import { EditorState } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { beautify, type BeautifyConfig } from 'codemirror-beautify';
import { formatMemo, type Proposal } from 'codemirror-beautify/core';
import 'codemirror-beautify/element';
import { id, zh } from 'codemirror-beautify/phrases';
import { promptAction } from 'codemirror-beautify/prompt';
import { attachBeautify } from 'codemirror-beautify/textarea';

const config: BeautifyConfig = { headingLevel: 2, actions: [promptAction()] };
const phrases = location.hash === '#zh' ? zh : location.hash === '#id' ? id : {};

new EditorView({
  parent: document.querySelector('#editor') ?? undefined,
  extensions: [beautify(config), EditorState.phrases.of(phrases)],
});

const memo = document.querySelector('beautify-memo');
if (memo) memo.config = config;

const textarea = document.querySelector('textarea');
if (textarea) attachBeautify(textarea, { ...config, phrases });

export const format = (text: string): Promise<Proposal> => formatMemo(text);

// @ts-expect-error Types that had resolved to `any` would let this through.
export const wrong: BeautifyConfig = { headingLevel: 'two' };
