import type { WordChange } from '../proposal/types.js';
import { checkbox } from './controls.js';
import { button, element, setChildren, setText } from './dom.js';
import { FindingList, isTaken, type Listed } from './findings.js';
import type { ChangeId, PlannedBlock, ReviewHost, ReviewModel } from './types.js';

type Kind = NonNullable<WordChange['kind']>;
type Offered = Listed & { readonly id: ChangeId; readonly kind: Kind };

interface Group {
  readonly kind: Kind;
  readonly dom: HTMLElement;
  readonly tick: HTMLInputElement;
  readonly opener: HTMLElement;
  readonly count: HTMLElement;
}

const NAMES: Record<Kind, string> = {
  punctuation: 'Punctuation, capitals',
  spelling: 'Spelling',
  filler: 'Filler words',
};

/** A formatter's harmless changes to the words: one tick for each kind, which opens to show them singly. */
export class Kinds {
  readonly dom = element('div', 'kinds');
  private readonly all: HTMLElement;
  private readonly groups: readonly Group[];
  private readonly singles = element('div', 'singles');
  private offered: readonly Offered[] = [];
  private opened: Kind | undefined;
  private list: FindingList | undefined;
  private model: ReviewModel | undefined;

  constructor(private readonly host: ReviewHost) {
    this.groups = (Object.keys(NAMES) as Kind[]).map(this.group.bind(this));
    this.all = button('guess', host.phrase('Take all'), () => {
      this.take(undefined, this.all.ariaPressed !== 'true');
    });
  }

  update(model: ReviewModel): void {
    const { blocks } = model;
    const offered = offeredIn(blocks);
    const isSame = (one: Offered, at: number): boolean =>
      one.finding === this.offered[at]?.finding && one.id.join() === this.offered[at].id.join();
    if (offered.length !== this.offered.length || !offered.every(isSame)) this.list = undefined;
    this.model = model;
    this.offered = offered;

    this.all.ariaPressed = String(offered.every(({ id }) => isTaken(blocks, id)));
    const shown = this.groups.filter(({ kind, tick, opener, count }) => {
      const own = this.ofKind(kind);
      const taken = own.filter(({ id }) => isTaken(blocks, id)).length;
      tick.checked = taken === own.length;
      tick.indeterminate = taken > 0 && !tick.checked;
      opener.ariaExpanded = String(kind === this.opened);
      setText(count, String(own.length));
      return own.length > 0;
    });
    if (this.opened) this.list ??= new FindingList(this.ofKind(this.opened), model, this.host, true);
    this.list?.update(blocks);
    setChildren(this.singles, this.list?.lines ?? []);
    setChildren(this.dom, shown.length ? [this.all, ...shown.map(({ dom }) => dom), this.singles] : []);
  }

  private group(kind: Kind): Group {
    const name = this.host.phrase(NAMES[kind]);
    const tick = checkbox(this.take.bind(this, kind));
    tick.ariaLabel = name;
    const opener = button('quiet opener', name, () => {
      this.opened = this.opened === kind ? undefined : kind;
      this.list = undefined;
      if (this.model) this.update(this.model);
    });
    const count = opener.appendChild(element('span', 'count'));
    return { kind, tick, opener, count, dom: element('div', 'kind', tick, opener) };
  }

  private ofKind(kind: Kind | undefined): Offered[] {
    return this.offered.filter((one) => !kind || one.kind === kind);
  }

  private take(kind: Kind | undefined, taken: boolean): void {
    const ids = this.ofKind(kind).map(({ id }) => id);
    this.host.take(ids, taken);
  }
}

function offeredIn(blocks: readonly PlannedBlock[]): Offered[] {
  return blocks.flatMap(({ block: { changes = [] }, stale }, block) =>
    changes.flatMap(({ finding, kind }, change) =>
      kind && !stale ? { finding, kind, id: [block, change] as const } : [],
    ),
  );
}
