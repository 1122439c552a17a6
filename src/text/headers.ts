// What tells a table's header from a row of data, in typed columns and in a pasted sheet.
import { widthOf } from './lines.js';

/** Words that name columns, in English, Indonesian and Chinese. */
const COLUMN_NAME =
  /\b(?:name|item|product|model|type|date|day|month|year|time|price|cost|amount|total|qty|quantity|score|team|status|role|owner|task|who|what|term|word|meaning|key|value|description|note|pro|con|before|english|city|country|category|size|id|no|title|email|feature|option|command|field|method|tool|question|location|department|nama|jenis|keterangan|barang|harga|jumlah|hari|tanggal|nilai|kode)s?(?: ?\(.*\))?$|^(?:姓名|名称|项目|型号|日期|时间|价格|单价|金额|数量|科目|分数|类[型别]|说明|备注|序号|优点|品名|功能|参数|命令|部门|内容|状态|任务)$/i;

/** How many of the cells are usual names of columns. */
export function namesIn(cells: readonly string[]): number {
  return cells.filter((cell) => !/\d/.test(cell) && cell.length < 20 && COLUMN_NAME.test(cell)).length;
}

/** Whether nothing sets a first row of words apart from the rest: no usual name, number, capital or brevity. */
export function isLikeTheRest(table: readonly (readonly string[])[]): boolean {
  const [first = [], ...rest] = table;
  const caseOf = (cell: string): boolean => /^\p{Lu}/u.test(cell);
  const isLike = (cell: string, other = ''): boolean =>
    !/\d/.test(other) && caseOf(cell) === caseOf(other) && widthOf(other) < widthOf(cell) * 3;
  return (
    rest.length > 1 &&
    !namesIn(first) &&
    first.every((cell, column) => rest.every((cells) => isLike(cell, cells[column])))
  );
}
