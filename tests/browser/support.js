// Finds what iOS 16.0 cannot run. esbuild knows the syntax of scripts and style sheets, and MDN's
// data knows the features of CSS. What scripts may call is held down by the types in tsconfig.json.

/** @import { CompatData, Identifier, SimpleSupportStatement } from "@mdn/browser-compat-data" */
/** @import { CssNode } from "css-tree" */

import { createRequire } from "node:module";
import { parse, walk } from "css-tree";
import { transform } from "esbuild";

const OLDEST_IOS = 16;
/** A phone has no cursor, and without the other two it draws the same, only more slowly. */
const SAFE_TO_IGNORE = ["cursor", "content-visibility", "contain-intrinsic-size"];

/** @type {CompatData} */
const { css } = createRequire(import.meta.url)("@mdn/browser-compat-data");

/**
 * The first line that esbuild would have to rewrite for the target, if there is one.
 * @param {string} source
 * @param {"js" | "css"} loader
 */
export async function tooNewSyntax(source, loader, target = `ios${OLDEST_IOS}`) {
  const asWritten = await transform(source, { loader });
  const lowered = await transform(source, { loader, target });
  const loweredLines = lowered.code.split("\n");
  return asWritten.code.split("\n").find((line, index) => line !== loweredLines[index]);
}

/** @param {SimpleSupportStatement} statement */
function coversOldest({ version_added: added, version_removed: removed, flags }) {
  const since = Number(String(added).replace("≤", ""));
  return !flags && since <= OLDEST_IOS && Number(removed ?? Infinity) > OLDEST_IOS;
}

/** @param {Identifier | undefined} feature MDN lists nothing that has always been there. */
function isMissing(feature) {
  const support = feature?.__compat?.support.safari_ios;
  return support !== undefined && ![support].flat().some(coversOldest);
}

/**
 * A function is listed on its own, or under the type that it gives.
 * @param {string} name
 */
function functionNamed(name) {
  const types = [css.types, ...Object.values(css.types)];
  return /** @type {Identifier[]} */ (types).find((type) => type[name])?.[name];
}

/**
 * What MDN has on a piece of CSS, under the name to report.
 * @param {CssNode} node
 * @param {string} property That of the declaration which the node is in.
 * @returns {[string, Identifier | undefined] | undefined}
 */
function featureOf(node, property) {
  switch (node.type) {
    case "Atrule":
      return [`@${node.name}`, css["at-rules"][node.name]];
    case "Feature":
      return [node.name, css["at-rules"].media[node.name]];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`:${node.name}`, css.selectors[node.name]];
    case "Declaration":
      return [node.property, css.properties[node.property]];
    case "Identifier":
      return [`${property}: ${node.name}`, css.properties[property]?.[node.name]];
    case "Dimension":
      return [node.unit, css.types.length[node.unit]];
    case "Function": {
      const first = node.children.first;
      const isRelative = first?.type === "Identifier" && first.name === "from";
      const feature = functionNamed(node.name);
      return [`${node.name}()`, isRelative ? feature?.relative_syntax : feature];
    }
    default:
      return undefined;
  }
}

/** @param {string} source A style sheet. */
export function tooNewFeatures(source) {
  /** @type {string[]} */
  const names = [];
  walk(parse(source, { parseCustomProperty: true }), function (node) {
    const declaration = node.type === "Declaration" ? node : this.declaration;
    const property = declaration?.property ?? "";
    const [name, feature] = featureOf(node, property) ?? [""];
    const isNotForIos = SAFE_TO_IGNORE.includes(property) || name.startsWith(":-moz-");
    if (isMissing(feature) && !isNotForIos) {
      names.push(name);
    }
  });
  return names;
}
