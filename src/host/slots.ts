import type { BeautifyConfig } from '../editor/config.js';

let slots = 0;

/**
 * The options for an editor in the shadow root of `host`. An app's style sheets do not reach in there, so what
 * its `renderInto` draws stays a child of `host`, and shows in the review through a slot.
 */
export function withSlots(config: BeautifyConfig, host: Element): BeautifyConfig {
  const draw: ((markdown: string, container: HTMLElement) => unknown) | undefined = config.renderInto;
  if (!draw) return config;
  // The review awaits its clean-up, as it would that of a host's own async renderer.
  const slotted: typeof draw = async (markdown, container) => {
    if (container.getRootNode() !== host.shadowRoot) return draw(markdown, container);
    const slot = container.appendChild(document.createElement('slot'));
    const content = host.appendChild(document.createElement('div'));
    content.slot = slot.name = `beautify-${++slots}`;
    try {
      const cleanUp = await draw(markdown, content);
      return () => {
        content.remove();
        if (typeof cleanUp === 'function') (cleanUp as () => void)();
      };
    } catch (error) {
      content.remove();
      throw error;
    }
  };
  return { ...config, renderInto: slotted as BeautifyConfig['renderInto'] };
}
