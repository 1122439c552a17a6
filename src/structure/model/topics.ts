import type { Vocabulary } from '../../languages/index.js';

const NUMERIC_DATE =
  /^(?:(?:\d\d?|\d{4}) ?[-/.年년] ?\d{1,2}(?: ?[-/.月월] ?\d{1,4})?|\d\d? ?[月월] ?\d\d?)[日号일.]?(?: ?\S{1,9})?$/u;
const NUMBER = /[\d一二三四五六七八九十]/;
const POSTCODE = /\b[a-z]{1,2}\d\d? \d[a-z]{2}\b|\d{3}-\d{4}|\b\d{5}\b/i;

/** A date or a weekday, with little else. */
function isDate(text: string, { months, weekdays }: Vocabulary): boolean {
  if (text.length > 30) return false;
  const rest = text.replace(/\d+(?:st|nd|rd|th|er)?|[,.]| de /g, ' ').trim();
  if (!/\d/.test(text)) return weekdays.is(rest);
  return (
    NUMERIC_DATE.test(weekdays.starts(text) ? text.replace(/^\D+/, '') : text) ||
    months.is(rest) ||
    weekdays.is(rest) ||
    (weekdays.starts(rest) && months.ends(rest))
  );
}

/** Whether a line starts with a date or a weekday, as a journal's entries do. */
export function startsWithDate(text: string, vocabulary: Vocabulary): boolean {
  const start = text.slice(0, 24).replace(/\s*[:：]$/, '');
  const named = start.replace(/^\d\d?(?:st|nd|rd|th|er|\.)? (?:de )?/, '');
  const isNamed = vocabulary.months.starts(named) && (named !== start || /^\S+ \d/.test(named));
  return (
    isNamed ||
    vocabulary.weekdays.starts(start) ||
    /^\d{1,4}([-/.])\d\d?\1\d\d|^\d+[年月월]/.test(start) ||
    isDate(start, vocabulary)
  );
}

/** What a short line is about, where its words say so: a day, a section, a closing remark, a greeting or an address. */
export function topicOf(line: string, vocabulary: Vocabulary): number {
  const { sections, toDo, numbered, shopping, closing, courtesy, street } = vocabulary;
  const text = line.replace(/\s*[:：]$/, '');
  if (isDate(text, vocabulary)) return 1;
  if (sections.is(text) || toDo.is(text) || shopping.is(text)) return 2;
  if (NUMBER.test(text) && numbered.starts(text)) return 3;
  if (sections.starts(text) || toDo.has(text)) return 4;
  if (closing.starts(text)) return 5;
  if (courtesy.starts(text)) return 6;
  return /\d/.test(text) && (street.has(text) || POSTCODE.test(text)) ? 7 : 0;
}
