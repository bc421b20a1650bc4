/** The cells that a search has seen and has yet to expand. A cell may be in it more than once. */
export interface Frontier {
  add(cell: number, priority: number): void;
  /** Undefined when it is empty. */
  take(): number | undefined;
}

export function stack(): Frontier {
  const cells: number[] = [];
  return { add: (cell) => cells.push(cell), take: () => cells.pop() };
}

/** For at most `capacity` additions. */
export function queue(capacity: number): Frontier {
  const cells = new Int32Array(capacity);
  let added = 0;
  let taken = 0;
  return {
    add(cell) {
      cells[added++] = cell;
    },
    take: () => (taken < added ? cells[taken++] : undefined),
  };
}

interface Entry {
  readonly cell: number;
  readonly priority: number;
  readonly arrival: number;
}

function precedes(one: Entry, other: Entry): boolean {
  return (one.priority - other.priority || one.arrival - other.arrival) < 0;
}

/** A binary heap: the lowest priority first, and among equals the one added first. */
export function heap(): Frontier {
  const entries: Entry[] = [];
  let arrivals = 0;

  /** Puts an entry into the gap at `gap`, or as far above it as it belongs. */
  function rise(entry: Entry, gap: number): void {
    let at = gap;
    while (at > 0 && precedes(entry, entries[(at - 1) >> 1] as Entry)) {
      entries[at] = entries[(at - 1) >> 1] as Entry;
      at = (at - 1) >> 1;
    }
    entries[at] = entry;
  }

  return {
    add: (cell, priority) => rise({ cell, priority, arrival: arrivals++ }, entries.length),
    take() {
      const first = entries[0];
      const last = entries.pop();
      if (first === last) return first?.cell;
      // The gap at the top sinks to a leaf, and the last entry rises from there.
      let gap = 0;
      for (let child = 1; child < entries.length; child = 2 * gap + 1) {
        const sibling = entries[child + 1];
        if (sibling && precedes(sibling, entries[child] as Entry)) child++;
        entries[gap] = entries[child] as Entry;
        gap = child;
      }
      rise(last as Entry, gap);
      return (first as Entry).cell;
    },
  };
}
