import type { Signs } from './types.js';

/** Languages that we have no words for. Knowing them keeps their notes from being read by a neighbour's. */
export const UNLISTED: readonly Signs[] = [
  // Italian
  {
    script: 'latin',
    letters: 'àèéìòù',
    common: `il, lo, la, le, gli, un, una, di, da, del, della, dei, delle, al, alla, nel, nella, in, con,
      su, per, che, chi, non, si, se, ma, mi, ho, ha, sono, come, anche, più, questo, tutto, cose, fare,
      comprare, chiamare, pagare, spesa, lista, latte, uova, pane, oggi, domani, cena, casa, prima, dopo,
      ingredienti, quando, tipo, nome, data, ciao, grazie`,
  },
  // Dutch
  {
    script: 'latin',
    letters: 'ë',
    common: `de, het, een, en, van, in, is, op, te, dat, die, voor, met, niet, zijn, ik, je, we, er, of,
      aan, ook, naar, nog, maar, om, bij, was, dan, morgen, doen, kopen, bellen, halen, boodschappen, melk,
      brood, vandaag`,
  },
  // Catalan
  {
    script: 'latin',
    letters: 'àèéíïòóúç',
    common: `el, la, els, les, un, una, de, del, al, en, amb, per, que, no, és, això, més, molt, fer,
      comprar, avui, demà, llista`,
  },
  // Swedish, Danish, Norwegian and Finnish
  {
    script: 'latin',
    letters: 'åäöæø',
    common: `och, og, att, at, det, den, der, som, en, ett, et, er, är, på, til, till, for, för, med, av,
      af, har, jag, jeg, vi, inte, ikke, ja, on, ei, että, se, kun, mutta`,
  },
  // Polish, Czech, Croatian, Romanian and Hungarian
  {
    script: 'latin',
    letters: 'ăąćčďđęěłńňőřśšșťțůűźżž',
    common: `na, do, nie, się, jest, to, że, za, od, po, je, se, da, ne, de, la, în, cu, pentru, nu, un, az,
      és, hogy, nem, egy`,
  },
  // Turkish
  {
    script: 'latin',
    letters: 'çğıöşü',
    common: 've, bir, bu, için, ile, de, da, çok, ama, var, yok, al',
  },
  // Vietnamese
  {
    script: 'latin',
    letters: 'àáâãêìíòóôùúăđơưẠ-ỹ',
    common: 'và, của, là, không, cho, mua, đi',
  },
  // Tagalog and Swahili
  {
    script: 'latin',
    letters: '',
    common: 'ang, ng, mga, sa, na, ay, at, ko, ako, hindi, para, ya, wa, kwa, ni, za, katika',
  },
  // Ukrainian, Belarusian, Serbian and Kazakh
  {
    script: 'cyrillic',
    letters: 'ђ-џґ-ӿ',
    common: 'що, це, та, як, до, на, не, за, для, по, завтра, купити, зробити, треба, да, се, од',
  },
  // Bulgarian
  {
    script: 'cyrillic',
    letters: '',
    common: `да, се, ще, са, съм, това, че, като, във, със, трябва, днес, утре, на, не, за, от, по, до, или,
      но, задачи`,
  },
  // Persian and Urdu
  {
    script: 'arabic',
    letters: 'پچژکگیٹڈڑںھہے',
    common: 'از, به, در, را, است, با, من',
  },
];
