import { Component, createElement, useCallback, useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import type { BeautifyConfig } from '../editor/config.js';

export type RenderMarkdown = (markdown: string) => ReactNode;

interface Props {
  readonly markdown: string;
  readonly draw: RenderMarkdown | undefined;
}

const Drawn = ({ markdown, draw }: Props): ReactNode => draw?.(markdown);

/** A renderer that throws would otherwise unmount the app, and the unsaved memo with it. */
class Preview extends Component<Props> {
  override state = { failed: false };
  static getDerivedStateFromError = (): object => ({ failed: true });

  override render(): ReactNode {
    return this.state.failed
      ? createElement('div', { style: { whiteSpace: 'pre-wrap' } }, this.props.markdown)
      : createElement(Drawn, this.props);
  }
}

let keys = 0;

/** A `renderInto` that stays the same, and a portal for each container that it has been given. */
export function usePortals(
  draw?: RenderMarkdown,
): Pick<BeautifyConfig, 'renderInto'> & { portals: ReactNode } {
  const [previews, setPreviews] = useState<{ markdown: string; container: Element; key: string }[]>([]);
  const renderInto = useCallback((markdown: string, container: Element) => {
    const preview = { markdown, container, key: String(keys++) };
    setPreviews((all) => [...all, preview]);
    return () => {
      setPreviews((all) => all.filter((other) => other !== preview));
    };
  }, []);
  const portals = previews.map(({ markdown, container, key }) =>
    createPortal(createElement(Preview, { markdown, draw }), container, key),
  );
  return { portals, renderInto };
}
