import { Compartment, type Extension } from '@codemirror/state';
import { ViewPlugin, type EditorView } from '@codemirror/view';
import { useEffect, useState, type ReactNode } from 'react';
import type { BeautifyConfig } from '../editor/config.js';
import { beautify } from '../editor/index.js';
import { beautifyStatus } from '../editor/state.js';
import { usePortals, type RenderMarkdown } from './portals.js';

export type BeautifyStatus = ReturnType<typeof beautifyStatus>;

/**
 * Beautify for an editor in a React app. `extension` is the same on every render, and follows the options.
 * Draw `portals` anywhere: they hold the previews that `renderMarkdown` draws, with the app's own context.
 */
export function useBeautify({
  renderMarkdown,
  ...options
}: BeautifyConfig & { renderMarkdown?: RenderMarkdown } = {}): {
  extension: Extension;
  portals: ReactNode;
  status: BeautifyStatus;
} {
  const { portals, renderInto } = usePortals(renderMarkdown);
  const config = renderMarkdown ? { ...options, renderInto } : options;
  const [status, setStatus] = useState<BeautifyStatus>('idle');
  const [{ extension, configure }] = useState(() => connect(config, setStatus));
  useEffect(() => {
    configure(config);
  });
  return { extension, portals, status };
}

function isSame(one: object, other: object): boolean {
  return Object.keys({ ...one, ...other }).every((key) => Reflect.get(one, key) === Reflect.get(other, key));
}

/** An extension that reports its status, and a way to change its options in any editor that has it. */
function connect(
  config: BeautifyConfig,
  report: (status: BeautifyStatus) => void,
): { extension: Extension; configure: (config: BeautifyConfig) => void } {
  const slot = new Compartment();
  const views = new Set<EditorView>();
  let current = beautify(config);

  function configure(next = config): void {
    if (!isSame(config, next)) current = beautify((config = next));
    for (const view of views)
      if (slot.get(view.state) !== current) view.dispatch({ effects: slot.reconfigure(current) });
  }

  const plugin = ViewPlugin.define((view) => {
    views.add(view);
    report(beautifyStatus(view.state));
    // A state that is made later starts with the first options.
    queueMicrotask(configure);
    return {
      update({ state }) {
        report(beautifyStatus(state));
      },
      destroy() {
        views.delete(view);
        report('idle');
      },
    };
  });
  return { extension: [slot.of(current), plugin], configure };
}
