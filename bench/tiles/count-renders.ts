interface Fiber {
  child: Fiber | null;
  sibling: Fiber | null;
  alternate: Fiber | null;
  flags: number;
  memoizedProps: { product?: { id: string } } | null;
}

/** React sets this flag on a component that it has rendered. */
const PERFORMED_WORK = 1;

function collect(parent: Fiber, tile: string | undefined, rendered: Set<string>) {
  // A subtree that was skipped keeps its children, and their flags from an earlier render.
  if (parent.child === parent.alternate?.child) return;

  for (let fiber = parent.child; fiber; fiber = fiber.sibling) {
    const id = tile ?? fiber.memoizedProps?.product?.id;
    if (id && fiber.flags & PERFORMED_WORK) rendered.add(id);
    collect(fiber, id, rendered);
  }
}

/**
 * In how many tiles any component rendered in a root's last commit. A production build has no
 * Profiler, so this reads React's tree as its developer tools do.
 */
export function countRenderedTiles(root: object): number {
  const { current }: { current: Fiber } = Reflect.get(root, '_internalRoot');
  const rendered = new Set<string>();
  collect(current, undefined, rendered);

  return rendered.size;
}
