import 'codemirror-beautify/element';
import { useState } from 'react';

export function Memo({ onSave }: { onSave: (text: string) => void }) {
  const [text, setText] = useState('');
  function save() {
    onSave(text);
    setText('');
  }
  return (
    <>
      <beautify-memo value={text} onInput={(event) => setText(event.currentTarget.value)} />
      <button onClick={save}>Save</button>
    </>
  );
}
