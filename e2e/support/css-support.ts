// Which of a style sheet's features some browser lacks, by MDN's compatibility data.

import { createRequire } from "node:module";
import type { BrowserName, CompatData, Identifier, SimpleSupportStatement } from "@mdn/browser-compat-data";
import { type CssNode, parse, walk } from "css-tree";

const { css }: CompatData = createRequire(import.meta.url)("@mdn/browser-compat-data");

export type Versions = Partial<Record<BrowserName, number>>;

/** A feature as the sheet writes it, and MDN's entry for it, if there is one. */
type Use = [name: string, entry: Identifier | undefined];

const PREFIX = /^-(webkit|moz)-/;
const PLAIN_UNITS = /^(px|em|vw|vh|vmin|ch|fr|s|ms|deg|turn)$/;

/** Each as "NAME in BROWSER". What stands inside `@supports` is left out, and what MDN does not know is reported. */
export function unsupported(sheet: string, versions: Versions): string[] {
  const faults = new Set<string>();
  walk(parse(sheet, { parseCustomProperty: true }), function (node) {
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    const siblings = this.block?.children.toArray() ?? [];
    const spellings = siblings.flatMap((it) => (it.type === "Declaration" ? [it.property] : []));
    const place = { property: this.declaration?.property ?? "", atRule: this.atrule?.name ?? "" };
    for (const [name, entry] of usesIn(node, place)) {
      for (const [browser, version] of Object.entries(versions)) {
        const statements = [entry?.__compat?.support[browser as BrowserName] ?? []].flat();
        const isWritten = ({ prefix = "" }) => !prefix || spellings.includes(prefix + name.split(":")[0]);
        if (!statements.some((it) => isWritten(it) && covers(it, version))) faults.add(`${name} in ${browser}`);
      }
    }
  });
  return [...faults].sort();
}

function covers(statement: SimpleSupportStatement, version: number): boolean {
  const number = (text: unknown) => Number.parseFloat(String(text).replace("≤", ""));
  const { version_added, version_removed, partial_implementation, flags, alternative_name } = statement;
  const isThere = number(version_added) <= version && !(number(version_removed) <= version);
  return isThere && !partial_implementation && !flags && !alternative_name;
}

function usesIn(node: CssNode, { property, atRule }: { property: string; atRule: string }): Use[] {
  switch (node.type) {
    case "Declaration":
      return propertyUse(node.property, atRule);
    case "Identifier": {
      const value = css.properties[property]?.[node.name] as Identifier | undefined;
      return value ? [[`${property}: ${node.name}`, value]] : [];
    }
    case "Dimension":
      return PLAIN_UNITS.test(node.unit) ? [] : [[node.unit, css.types.length[unitGroup(node.unit)]]];
    case "Function":
      return [[`${node.name}()`, search(css.types, node.name) ?? search(css.properties, node.name)]];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      // Each engine has its own for sliders and progress bars, in a rule of its own.
      return PREFIX.test(node.name) ? [] : [[`:${node.name}`, css.selectors[node.name]]];
    case "NestingSelector":
      return [["&", css.selectors.nesting]];
    case "Atrule":
      return [[`@${node.name}`, css["at-rules"][node.name]]];
    case "Feature":
      return [[`(${node.name})`, css["at-rules"].media[node.name.replace(/^(min|max)-/, "")]]];
    case "FeatureRange":
      return atRule === "media" ? [["a range", css["at-rules"].media.range_syntax]] : [];
    default:
      return [];
  }
}

function propertyUse(name: string, atRule: string): Use[] {
  if (atRule === "font-face") return [[name, css["at-rules"]["font-face"][name]]];
  // A prefixed spelling counts for the plain one beside it.
  const isSpelling = PREFIX.test(name) && !css.properties[name];
  return name.startsWith("--") || isSpelling ? [] : [[name, css.properties[name]]];
}

function unitGroup(unit: string): string {
  const size = { d: "dynamic", s: "small", l: "large" }[unit.match(/^([dsl])v/)?.[1] ?? ""];
  return unit.startsWith("cq") ? "container_query_length_units" : size ? `viewport_percentage_units_${size}` : unit;
}

/** The nearest entry of that name. */
function search(tree: Identifier, name: string): Identifier | undefined {
  const children = (entry: Identifier) =>
    Object.entries(entry).filter(([key]) => key !== "__compat") as [string, Identifier][];
  for (let level = children(tree); level.length > 0; level = level.flatMap(([, entry]) => children(entry))) {
    const found = level.find(([key]) => key.toLowerCase() === name.toLowerCase());
    if (found) return found[1];
  }
  return undefined;
}
