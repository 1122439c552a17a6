import type { Language } from './types.js';

const MONTHS = Array.from({ length: 12 }, (_, month) => Date.UTC(2024, month, 1));
const WEEK = Array.from({ length: 7 }, (_, day) => Date.UTC(2024, 0, day + 1));

/** The long and short names of the months or weekdays, as a list like those of a language's file. */
export function calendarNames({ tag, region, weekday = '' }: Language, unit: 'month' | 'weekday'): string {
  const dates = unit === 'month' ? MONTHS : WEEK;
  const names = [tag, ...(region ? [`${tag}-${region}`] : [])].flatMap((locale) =>
    ['long', 'short'].flatMap((width) => {
      const options = { [unit]: width, calendar: 'gregory', timeZone: 'UTC' };
      const alone = new Intl.DateTimeFormat(locale, options);
      // Russian declines a month that follows its day.
      const dated = new Intl.DateTimeFormat(locale, { ...options, day: 'numeric' });
      return dates.flatMap((date) => [
        alone.format(date),
        dated.formatToParts(date).find(({ type }) => type === unit)?.value ?? '',
      ]);
    }),
  );
  return [...names, unit === 'weekday' ? weekday : '']
    .map((name) => name.toLowerCase().replace(/\.$/, ''))
    .filter((name) => name.length > 1 && /\D/.test(name))
    .join();
}
