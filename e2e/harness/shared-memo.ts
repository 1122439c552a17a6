import { yCollab } from 'y-codemirror.next';
import * as Y from 'yjs';

/** Mounts an editor on a shared text, and returns the other writer. */
export function mountShared(doc: string) {
  const [ours, theirs] = [new Y.Doc(), new Y.Doc()];
  const peer = {
    text: theirs.getText(),
    online: true,
    reconnect() {
      peer.online = true;
      Y.applyUpdate(ours, Y.encodeStateAsUpdate(theirs));
      Y.applyUpdate(theirs, Y.encodeStateAsUpdate(ours));
    },
  };
  ours.on('update', (update) => peer.online && Y.applyUpdate(theirs, update));
  theirs.on('update', (update) => peer.online && Y.applyUpdate(ours, update));
  ours.getText().insert(0, doc);
  harness.undoManager = new Y.UndoManager(ours.getText(), { trackedOrigins: new Set() });
  harness.mount({
    doc,
    bare: true,
    extensions: yCollab(ours.getText(), null, { undoManager: harness.undoManager }),
  });
  return peer;
}
