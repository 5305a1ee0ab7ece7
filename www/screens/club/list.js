/**
 * Keeps one child for each item. It is made once, so that news never takes a button from under a finger.
 * @template T
 * @param {Element} parent
 * @param {(item: T) => string} keyOf
 * @param {(item: T) => { element: Element, draw: (item: T) => void }} make
 * @returns {(items: T[]) => void}
 */
export function keyedList(parent, keyOf, make) {
  /** @type {Map<string, ReturnType<typeof make> & { drawn?: string }>} */
  let children = new Map();
  return (items) => {
    const former = children;
    children = new Map(items.map((item) => [keyOf(item), former.get(keyOf(item)) ?? make(item)]));
    for (const [key, { element }] of former) if (!children.has(key)) element.remove();
    for (const [at, child] of [...children.values()].entries()) {
      if (parent.children[at] !== child.element) parent.insertBefore(child.element, parent.children[at]);
      const drawn = JSON.stringify(items[at]);
      if (drawn !== child.drawn) child.draw(items[at]);
      child.drawn = drawn;
    }
  };
}
