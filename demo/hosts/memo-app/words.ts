// The app's own words. The Japanese and the Arabic are model-translated.

const ENGLISH = {
  lang: 'en',
  dir: 'ltr',
  name: 'English',
  title: 'Memos',
  memo: 'New memo',
  tag: 'Tag',
  tidy: 'Tidy up',
  save: 'Save',
  back: 'Back to the demo',
  saved: '## Reading\n\n- The Overstory #books\n- Piranesi #books',
  draft: `Lisbon trip

Flights are booked, and the flat is ready from three. #travel

Still to do:
• book the train to Sintra
• renew the passport #urgent
• buy a plug adapter

Who | Paid
Maya | 240
Oskar | 310`,
};

const JAPANESE: typeof ENGLISH = {
  lang: 'ja',
  dir: 'ltr',
  name: '日本語',
  title: 'メモ',
  memo: '新しいメモ',
  tag: 'タグ',
  tidy: '整える',
  save: '保存',
  back: 'デモに戻る',
  saved: '## 読書\n\n- 雪国 #本\n- 銀河鉄道の夜 #本',
  draft: `京都旅行

新幹線は予約済みで、宿には三時から入れます。 #旅行

やること：
・嵐山の切符を買う
・宿に電話する #急ぎ
・充電器を入れる`,
};

const ARABIC: typeof ENGLISH = {
  lang: 'ar',
  dir: 'rtl',
  name: 'العربية',
  title: 'المذكرات',
  memo: 'مذكرة جديدة',
  tag: 'وسم',
  tidy: 'ترتيب',
  save: 'حفظ',
  back: 'العودة إلى العرض',
  saved: '## قراءات\n\n- الأيام #كتب\n- موسم الهجرة إلى الشمال #كتب',
  draft: `رحلة عمّان

حجزنا التذاكر، والشقة جاهزة من الساعة الثالثة. #سفر

المهام:
• حجز الحافلة إلى البتراء
• تجديد جواز السفر #عاجل
• شراء شاحن`,
};

export const LANGUAGES = [ENGLISH, JAPANESE, ARABIC];
const asked = new URLSearchParams(location.search).get('lang');
export const words = LANGUAGES.find(({ lang }) => lang === asked) ?? ENGLISH;
