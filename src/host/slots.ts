import type { BeautifyConfig } from '../editor/config.js';

type Renderer = (markdown: string, container: HTMLElement) => unknown;

let slots = 0;

/**
 * The options for an editor in the shadow root of `host`. An app's style sheets do not reach in there, so what
 * its `renderInto` draws stays a child of `host`, and shows in the review through a slot.
 */
export function withSlots(config: BeautifyConfig, host: Element): BeautifyConfig {
  const { renderInto } = config;
  if (!renderInto) return config;
  const slotted: Renderer = (markdown, container) =>
    container.getRootNode() === host.shadowRoot
      ? drawInSlot(host, container, (content) => renderInto(markdown, content))
      : renderInto(markdown, container);
  return { ...config, renderInto: slotted as typeof renderInto };
}

/** Resolves to the clean-up. The review awaits it, as it would a host's own async renderer. */
async function drawInSlot(
  host: Element,
  container: Element,
  draw: (content: HTMLElement) => unknown,
): Promise<() => void> {
  const slot = container.appendChild(document.createElement('slot'));
  const content = host.appendChild(document.createElement('div'));
  content.slot = slot.name = `beautify-${++slots}`;
  try {
    const cleanUp = await draw(content);
    return () => {
      content.remove();
      if (typeof cleanUp === 'function') (cleanUp as () => void)();
    };
  } catch (error) {
    content.remove();
    throw error;
  }
}
