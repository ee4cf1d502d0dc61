// A browser's translation puts nodes of its own in the place of the page's text, and the program goes on
// working on those that were taken out. So each is given a holder outside the document, where that work
// can be done and seen. At the first sign of it they are put back, for the browser to translate anew.
//
// The program replaces text too, but it never comes back to what it has taken out, so that is never undone.

/** The changes to one element's children by which some text took the place of other text. */
interface Replacement {
  parent: Node;
  changes: MutationRecord[];
  /** Those that have since replaced what this one put in. */
  later: Set<Replacement>;
}

/** For each node that was taken out, its holder. */
const holders = new WeakMap<Node, Element>();
/** The replacement that made a holder, and the one that put a node in. */
const [madeBy, putInBy] = [new WeakMap<Node, Replacement>(), new WeakMap<Node, Replacement>()];

export function keepTextLive(): void {
  const observer = new MutationObserver((records) => {
    const touched = records.map((record) => madeBy.get(record.target.getRootNode()));
    for (const parent of replacedIn(records)) {
      const changes = records.filter((record) => record.target === parent);
      remember({ parent, changes, later: new Set() }, observer);
    }
    for (const replacement of touched) if (replacement) undo(replacement);
    // What was done here is neither the translation's work nor the program's.
    observer.takeRecords();
  });
  observer.observe(document.body, { subtree: true, childList: true });
}

/** The elements in the document that have both lost text and gained some. */
function replacedIn(records: MutationRecord[]): Set<Node> {
  const hasText = (nodes: NodeList) => [...nodes].some(({ nodeName }) => nodeName === "#text" || nodeName === "FONT");
  const losers = new Set(records.filter((record) => hasText(record.removedNodes)).map((record) => record.target));
  const gainers = records.filter((record) => hasText(record.addedNodes)).map((record) => record.target);
  return new Set(gainers.filter((element) => losers.has(element) && element.isConnected));
}

function remember(replacement: Replacement, observer: MutationObserver): void {
  for (const node of takenOut(replacement).filter((node) => !node.parentNode)) {
    putInBy.get(node)?.later.add(replacement);
    putInBy.delete(node);
    const holder = document.createElement("span");
    holder.append(node);
    holders.set(node, holder);
    madeBy.set(holder, replacement);
    observer.observe(holder, { subtree: true, childList: true, characterData: true });
  }
  for (const { addedNodes } of replacement.changes) for (const node of addedNodes) putInBy.set(node, replacement);
}

/** Works backwards with each holder in its node's place, and then takes the holders off. */
function undo(replacement: Replacement): void {
  const { parent, changes, later } = replacement;
  const [nodes, held] = [takenOut(replacement), (node: Node) => holders.get(node) ?? node];
  later.forEach(undo);
  for (const { addedNodes, removedNodes, nextSibling } of changes.splice(0).reverse()) {
    for (const node of addedNodes) {
      if (node.parentNode === parent) (holders.get(node) ?? new DocumentFragment()).append(node);
    }
    const next = nextSibling && held(nextSibling);
    for (const node of removedNodes) parent.insertBefore(held(node), next?.parentNode === parent ? next : null);
  }
  for (const node of nodes) {
    const holder = holders.get(node);
    holder?.replaceWith(...holder.childNodes);
    holders.delete(node);
  }
}

function takenOut({ changes }: Replacement): Node[] {
  return changes.flatMap(({ removedNodes }) => [...removedNodes]);
}
