// Kinds of words, in English, Indonesian and Chinese. They help the labeller with words that it has seldom seen.

/** A sentence does not end on these. */
export const LINKING_WORDS: ReadonlySet<string> = new Set(
  (
    'a an the of to for with and or but by from at in on as that than if into is are was were be will would has have my your our their its which because ' +
    'yang yg dan atau di ke dari untuk dengan pada akan dalam oleh karena agar sebagai bahwa adalah serta sampai'
  ).split(' '),
);

/** Talk has these, where a list's items and headings have few. */
export const TALKING_WORDS: ReadonlySet<string> = new Set(
  (
    'i im me we you he she it they this so not no dont can should just then there all do please ' +
    'aku saya kami kita gw ini itu tidak ga gak jangan jgn sudah udah udh bisa kalau kalo ya aja sih jadi tapi nanti dulu ' +
    '我 你 他 她 了 的 是 就 不 吧 呢 啊 吗 也 都 别 要 请 很 还'
  ).split(' '),
);

export const CHINESE_LINKS = '的和与及或在把被将对于从向为并而';

/** What sections are often called. */
const SECTION_NAME =
  /^(?:ingredients|instructions|method|steps|directions|notes?|agenda|summary|actions?|action items|next steps|decisions|attendees|to ?do|pros|cons|background|overview|examples?|references|links|usage|yesterday|today|blockers|tomorrow|morning|afternoon|evening|breakfast|lunch|dinner|goals?|ideas?|tips|tasks|plans?|issues|problems|risks|conclusion|results?|setup|equipment|wins|alat|kelebihan|kekurangan|tindak lanjut|tugas|pagi|siang|sore|malam|questions|(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?|(?:day|week|part|step|hari|bab) ?\d+|bahan\S*|bumbu|cara|langkah|catatan|senin|selasa|rabu|kamis|jumat|sabtu|minggu)\b|^(?:材料|食材|调料|优点|缺点|待办|上午|下午|晚上|星期.|用料|做法|步骤|注意|备注|总结|结论|背景|问题|议程|[周週].|第.{1,2}[天章节步]|\d+\.\d+ \D)/i;

/** How a letter opens and closes. */
const COURTESY =
  /^(?:hi|hello|hey|dear|thanks|thank you|many thanks|(?:kind |best )?regards|best|cheers|yours|love|sent from|sincerely|xx+|halo|makasih|salam|hormat|terima kasih|kepada|yth|selamat|w?assalam\S*|source|see)\b|^(?:尊敬|各位|亲爱|你好|您好|此致|谢谢|祝)/i;

const ADDRESS =
  /\b(?:road|rd|street|st|lane|avenue|ave|flat|unit|suite|apt|jl|jalan|rt|kec|kel|kab|[a-z]{1,2}\d\d? \d[a-z]{2})\b|\d[号栋室层]|[路街] ?\d| 收$|[省市区]$|\d{3}-\d{4}|\b\d{5}$/i;

const DAY = String.raw`\d\d?(?:st|nd|rd|th)?`;
const MONTH = String.raw`(?:jan(?:uar[iy])?|feb(?:ruar[iy])?|mar(?:ch|et)?|apr(?:il)?|may|mei|ju[nl][eiy]?|aug(?:ust)?|agu(?:stus)?|sep(?:t|tember)?|o[ck]t(?:ober)?|nov(?:ember)?|de[cs](?:ember)?)\.?`;
const NAMED_DAY = String.raw`\d\d?月\d\d?|${DAY} ${MONTH}|${MONTH} ${DAY}`;
/** A date that can be nothing else, alone on its line. */
export const PLAIN_DATE = new RegExp(String.raw`^(?:${NAMED_DAY})(?:,? \d{4})?[日号]?$`, 'i');
/** A date with little else. */
const DATE = new RegExp(
  String.raw`^(?:\p{L}+,? )?(?:\d{1,4}[-/.年]\d{1,2}(?:[-/.月]\d{1,4})?|${NAMED_DAY})(?:,? \d{4})?[日号]?(?: \S{1,9})?$`,
  'iu',
);

/** What stands after a list. */
const VERDICT =
  /^(?:(?:sub)?total|sum|overall|verdict|so|anyway|all in all|leaning|in short|p\.?s|btw|remember|don'?t forget|jumlah|kesimpulan|jadi|intinya|sisa|jangan lupa)\b|^(?:[合共总小]计|一共|总共|共 ?\d|总之|所以|记得|别忘)/i;

/** Whether a line is a date, a weekday or a section's usual name, and nothing else. */
export function namesSection(text: string): boolean {
  return DATE.test(text) || SECTION_NAME.exec(text)?.[0] === text;
}

/** A short line may be about one of these. */
export const TOPICS = [DATE, SECTION_NAME, VERDICT, COURTESY, ADDRESS];

/** How a step or a chore starts. */
export const ACTION =
  /^(?:(?:add|ask|book|bring|buy|call|check|clean|cook|cut|find|finish|fix|get|go|heat|make|mix|move|open|order|pay|pick|place|pour|press|put|remove|run|send|set|stir|take|turn|update|use|wash|write|then|first|finally|beli|bayar|cek|ambil|bawa|buat|buka|cuci|kirim|lalu|tanya|tumis|\w{3,}kan)\b|[先再把将买去给交做写查问放倒加打用换取带])/i;
