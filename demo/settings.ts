import { EditorState, type Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { beautify, remoteFormatter } from 'codemirror-beautify';
import { id, zh } from 'codemirror-beautify/phrases';
import { promptAction } from 'codemirror-beautify/prompt';
import { memoLabels } from './editor.js';
import { setLanguage, translate } from './labels.js';
import { byId, meta } from './page.js';
import { load, save } from './storage.js';

const urlField = byId('formatter-url', HTMLInputElement);
const languageField = byId('language', HTMLSelectElement);
const themeField = byId('theme', HTMLSelectElement);
const systemDark = matchMedia('(prefers-color-scheme: dark)');

const PHRASES: Partial<Record<string, Record<string, string>>> = { zh, id };
const actions = [promptAction()];

// `npm start` names the server it has started. Its port differs each time, so it comes before a stored URL.
const startedUrl = meta('formatter-url');
const startedToken = meta('formatter-token');
const browserLanguage = navigator.language.slice(0, 2);
urlField.value = startedUrl ?? load('formatter-url');
languageField.value = load('language') || (browserLanguage in PHRASES ? browserLanguage : 'en');
themeField.value = load('theme') || 'system';

function formatterUrl(): string | undefined {
  const url = urlField.value.trim();
  return /^(https?:\/\/|\/)/i.test(url) && URL.canParse(url, location.href) ? url : undefined;
}

function describeDestination(): string {
  const url = formatterUrl();
  if (url) return translate('Beautify sends the memo to $.').replace('$', new URL(url, location.href).host);
  if (urlField.value.trim())
    return translate('A URL starts with http:// or https://. Until then, memos stay on this device.');
  return translate('With no URL, memos are formatted on this device and never leave it.');
}

/** Applies the fields to the page, and returns the editor's share of them. */
export function applySettings(): Extension {
  const dark = themeField.value === 'system' ? systemDark.matches : themeField.value === 'dark';
  const url = formatterUrl();
  const headers =
    url === startedUrl && startedToken ? { Authorization: `Bearer ${startedToken}` } : undefined;
  document.documentElement.style.colorScheme = dark ? 'dark' : 'light';
  setLanguage(languageField.value);
  byId('destination', HTMLElement).textContent = describeDestination();
  return [
    beautify({ formatter: url ? remoteFormatter({ url, headers }) : undefined, actions }),
    EditorState.phrases.of(PHRASES[languageField.value] ?? {}),
    memoLabels(),
    EditorView.darkTheme.of(dark),
  ];
}

export function onSettingsChange(listener: () => void): void {
  const fields = [
    ['formatter-url', urlField],
    ['language', languageField],
    ['theme', themeField],
  ] as const;
  for (const [key, field] of fields) {
    field.addEventListener('input', () => {
      save(key, field.value);
      listener();
    });
  }
  systemDark.addEventListener('change', listener);
}
