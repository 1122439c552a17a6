/** The page's own words, by their English. The extension's come with the package. */
const LABELS: Partial<Record<string, Record<'zh' | 'id', string>>> = {
  'Write it messy.': { zh: '随手写就好。', id: 'Tulis saja seadanya.' },
  'One click finds the headings, lists and code. Your words stay yours.': {
    zh: '一键识别标题、列表和代码，你的文字保持原样。',
    id: 'Sekali klik, judul, daftar, dan kode tertata. Kata-kata Anda tetap utuh.',
  },
  'Try a sample': { zh: '试试示例', id: 'Coba contoh' },
  'One line': { zh: '一行速记', id: 'Satu baris' },
  'Pasted files': { zh: '粘贴的文件', id: 'Berkas tempelan' },
  Memo: { zh: '备忘录', id: 'Memo' },
  'Type or paste anything: a list, an e-mail, a chat, a stack trace…': {
    zh: '输入或粘贴任何内容：清单、邮件、聊天记录、报错信息……',
    id: 'Ketik atau tempel apa saja: daftar, surel, obrolan, pesan galat…',
  },
  'Bring back my draft': { zh: '找回我的草稿', id: 'Kembalikan draf saya' },
  'Copy all': { zh: '全部复制', id: 'Salin semua' },
  Clear: { zh: '清空', id: 'Hapus' },
  Copied: { zh: '已复制', id: 'Tersalin' },
  'Draft saved in this browser': { zh: '草稿已保存在此浏览器中', id: 'Draf tersimpan di peramban ini' },
  'Another draft is set aside': { zh: '还有一份草稿可以找回', id: 'Ada draf lain yang disisihkan' },
  'This browser could not save the draft': {
    zh: '此浏览器无法保存草稿',
    id: 'Peramban ini tidak dapat menyimpan draf',
  },
  'This browser did not allow copying': {
    zh: '此浏览器不允许复制',
    id: 'Peramban ini tidak mengizinkan penyalinan',
  },
  'Formatter URL': { zh: '格式化服务地址', id: 'URL pemformat' },
  'Beautify sends the memo to $.': { zh: '美化时会把备忘录发送到 $。', id: 'Rapikan mengirim memo ke $.' },
  'A URL starts with http:// or https://. Until then, memos stay on this device.': {
    zh: '地址须以 http:// 或 https:// 开头。在此之前，备忘录只留在本机。',
    id: 'URL diawali http:// atau https://. Sebelum itu, memo tetap di perangkat ini.',
  },
  'With no URL, memos are formatted on this device and never leave it.': {
    zh: '不填地址时，备忘录在本机整理，不会外传。',
    id: 'Tanpa URL, memo dirapikan di perangkat ini dan tidak dikirim ke mana pun.',
  },
  Language: { zh: '语言', id: 'Bahasa' },
  Theme: { zh: '主题', id: 'Tema' },
  System: { zh: '跟随系统', id: 'Sistem' },
  Light: { zh: '浅色', id: 'Terang' },
  Dark: { zh: '深色', id: 'Gelap' },
  'codemirror-beautify in other hosts:': {
    zh: 'codemirror-beautify 的其他用法：',
    id: 'codemirror-beautify di tempat lain:',
  },
  'a textarea': { zh: '文本框', id: 'textarea' },
  'a memo app': { zh: '备忘录应用', id: 'aplikasi memo' },
  'a plain form': { zh: '普通表单', id: 'formulir biasa' },
  'a strict CSP': { zh: '严格的 CSP', id: 'CSP ketat' },
};

export function translate(english: string): string {
  const { lang } = document.documentElement;
  return (lang === 'zh' || lang === 'id' ? LABELS[english]?.[lang] : undefined) ?? english;
}

/** Shows a label, and remembers its English, so that it follows the language. */
export function setLabel(element: HTMLElement, english: string): void {
  element.dataset.label = english;
  element.textContent = translate(english);
}

/** Translates each element that has a `data-label`. In the page's HTML, its text is its English. */
export function setLanguage(language: string): void {
  document.documentElement.lang = language;
  for (const element of document.querySelectorAll<HTMLElement>('[data-label]'))
    setLabel(element, element.dataset.label || element.textContent.trim());
}
