// The words of a message's time, as patterns. They are in the app's language, which need not be the note's.

/** An amount of time, as in "2h", "a year" or "il y a 3 jours". */
const SPAN = String.raw`(?:\d\d?|[Aa]n?|une?|um|uma|una|eine[mr]) ?[a-zA-Zà-ÿа-я]{1,8}\.?`;

/** How long ago a message was sent. */
export const AGE = [
  `${SPAN} (?:ago|(?:yang )?lalu|назад)`,
  `(?:[Vv]or|[Hh]ace|[Hh]á|[Ii]l y a) ${SPAN}`,
  String.raw`\d\d? ?[秒分小个個天周週年時日][钟鐘时時月間]?前`,
  String.raw`\d\d?(?:초|분|시간|일|주|개월|년) 전`,
  String.raw`(?<=[•·] )\d\d?(?:[mhdwy]|mo)`,
  '[Jj]ust now|[Bb]aru saja|[Gg]erade eben|[Aa]hora mismo|[Aa]gora mesmo|[Тт]олько что|刚刚|剛剛|たった今|방금 전',
].join('|');

const MONTH = String.raw`[a-zA-Zà-ÿа-я]{3,9}\.?`;
const NEAR_DAY = `[Hh]eute|[Gg]estern|[Hh]oy|[Aa]yer|[Hh]ier|[Aa]ujourd['’]hui|[Hh]oje|[Oo]ntem|[Hh]ari ini|[Kk]emarin|[Сс]егодня|[Вв]чера|[今昨][天日]|星期.|오늘|어제`;

/** A day by its name, before a time of day. */
export const NAMED_DAY = String.raw`(?:\w+day|[A-Z][a-z]+ \d\d?(?:st|nd|rd|th)?(?:, \d{4})?|\d\d?\.? ${MONTH} \d{4}|\d{4}년 \d\d?월 \d\d?일|${NEAR_DAY})(?: (?:at|um|à|às|a las|pukul|в))?`;

/** The part of the day, where it stands before the clock. */
export const DAY_PART = '[上中下]午|[早晚]上|凌晨|午[前後]|오[전후]';
