import type { Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { beautify, polishAction, remoteFormatter } from 'codemirror-beautify';
import { promptAction } from 'codemirror-beautify/prompt';
import { memoLabels } from './editor.js';
import { setLanguage, translate } from './labels.js';
import { byId, meta } from './page.js';
import { load, save } from './storage.js';

const urlField = byId('formatter-url', HTMLInputElement);
const languageField = byId('language', HTMLSelectElement);
const themeField = byId('theme', HTMLSelectElement);
const systemDark = matchMedia('(prefers-color-scheme: dark)');

const actions = [polishAction(), promptAction()];

// `npm start` names the server it has started. Its port differs each time, so it comes before a stored URL.
const startedUrl = meta('formatter-url');
const startedToken = meta('formatter-token');
const startedInstructions = meta('formatter-instructions');
const browserLanguage = navigator.language.replace(/^zh-(Hant|TW|HK|MO).*|-.*/, (_, traditional) =>
  traditional ? 'zh-Hant' : '',
);
urlField.value = startedUrl ?? load('formatter-url');
languageField.value = load('language') || browserLanguage;
// A value that is no option leaves none chosen.
languageField.value ||= 'en';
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

function describePolish(): string {
  const url = formatterUrl();
  if (!url) return translate('With a URL, the menu beside Beautify can polish the wording too.');
  return url === startedUrl && startedInstructions
    ? translate('House style: $').replace('$', () => startedInstructions)
    : translate('For a house style, start the server with BEAUTIFY_INSTRUCTIONS.');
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
  byId('polish', HTMLElement).textContent = describePolish();
  return [
    beautify({ formatter: url ? remoteFormatter({ url, headers }) : undefined, actions }),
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
