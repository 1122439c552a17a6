import type { BeautifyConfig } from '../editor/config.js';

let slots = 0;

/**
 * The options for an editor in the shadow root of `host`. An app's style sheets do not reach in there, so what
 * its `renderInto` draws stays a child of `host`, and shows in the review through a slot.
 */
export function withSlots(config: BeautifyConfig, host: HTMLElement): BeautifyConfig {
  const { renderInto } = config;
  if (!renderInto) return config;
  return {
    ...config,
    renderInto(markdown, container) {
      if (container.getRootNode() !== host.shadowRoot) return renderInto(markdown, container);
      const slot = container.appendChild(document.createElement('slot'));
      const content = host.appendChild(document.createElement('div'));
      content.slot = slot.name = `beautify-${++slots}`;
      try {
        const cleanUp = renderInto(markdown, content);
        return () => {
          content.remove();
          cleanUp?.();
        };
      } catch (error) {
        content.remove();
        throw error;
      }
    },
  };
}
