// These are told by their look, so they count in a note of any language.

/** Letters that count a list's items, each alphabet in its order. */
export const ALPHABETS: readonly string[] = [
  '一二三四五六七八九十',
  '壹贰叁肆伍陆柒捌玖拾',
  '壹貳參肆伍陸柒捌玖拾',
  '甲乙丙丁戊己庚辛壬癸',
  '가나다라마바사아자차카타파하',
  'ㄱㄴㄷㄹㅁㅂㅅㅇㅈㅊㅋㅌㅍㅎ',
  'アイウエオカキクケコサシスセソ',
  'あいうえおかきくけこさしすせそ',
  'イロハニホヘトチリヌ',
  'абвгдежзиклмнопрст',
  'АБВГДЕЖЗИКЛМНОПРСТ',
  'أبجدهوزحطيكلمن',
];

/** Each is safe in a pattern's `[…]`. */
export const COMMAS = ',，、､،';
export const SENTENCE_ENDS = '.!?。｡！？؟۔।';
