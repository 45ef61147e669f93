/** Finds the browser features that code uses, and looks each up in MDN's compatibility data. */
import { createRequire } from "node:module";
import ts from "typescript";
import { OLDEST_BROWSERS } from "../../tools/site/browsers.ts";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** The names that TypeScript's library has for what MDN calls otherwise. */
const MDN_NAMES = { IteratorObject: "Iterator", ReadonlyArray: "Array", ReadonlySet: "Set", ReadonlyMap: "Map" };

/** Which of the oldest browsers lack a feature, such as "safari 18.4". A feature that MDN does not list has none. */
function lackedBy(feature) {
  return Object.entries(feature?.__compat ? OLDEST_BROWSERS : {}).flatMap(([browser, oldest]) => {
    const versions = [feature.__compat.support[browser]].flat()
      .filter((entry) => !entry.flags && !entry.prefix && !entry.alternative_name && entry.version_added)
      .map((entry) => parseFloat(entry.version_added.replace("≤", "")));
    return versions.some((version) => version <= parseFloat(oldest)) ? [] : [`${browser} ${versions[0] || "none"}`];
  });
}

function complaint(place, name, feature) {
  const lacking = lackedBy(feature);
  return lacking.length > 0 ? [`${place}: ${name} needs ${lacking.join(", ")}`] : [];
}

/** The feature behind a symbol of TypeScript's library. `holders` are the types that it may be listed under. */
function featureOf(name, holders) {
  const { builtins } = data.javascript;
  if (holders.length === 0) return builtins[name] ?? data.api[name] ?? data.api.Window[name];
  return holders.map((holder) => {
    const key = MDN_NAMES[holder] ??
      holder.replace(/Constructor$/, "").replace(/^(Big)?(Uint|Int|Float)\d+\w*Array$/, "TypedArray");
    return builtins[key]?.[name] ?? builtins[holder]?.[name] ?? data.api[key]?.[name] ??
      data.api[key]?.[`${name}_static`];
  }).find(Boolean);
}

/** Uses of built-in objects and web APIs, by their types, in `roots` and all that they import. */
export function scriptComplaints(roots: string[]): string[] {
  const program = ts.createProgram(roots, {
    lib: ["lib.esnext.d.ts", "lib.dom.d.ts", "lib.dom.iterable.d.ts", "lib.dom.asynciterable.d.ts"],
    target: ts.ScriptTarget.ESNext,
    module: ts.ModuleKind.Preserve,
    jsx: ts.JsxEmit.ReactJSX,
    jsxImportSource: "preact",
    allowImportingTsExtensions: true,
    strict: true,
    types: [],
  });
  const checker = program.getTypeChecker();
  const complaints: string[] = [];
  for (const file of program.getSourceFiles().filter(({ isDeclarationFile }) => !isDeclarationFile)) {
    const visit = (node: ts.Node) => {
      if (ts.isTypeNode(node)) return;
      const declaration = ts.isIdentifier(node) ? checker.getSymbolAtLocation(node)?.declarations?.[0] : undefined;
      if (declaration && program.isSourceFileDefaultLibrary(declaration.getSourceFile())) {
        const { parent } = node;
        const isMember = ts.isPropertyAccessExpression(parent) && parent.name === node;
        const holders = isMember
          ? [
            declaration.parent.name?.text,
            checker.getTypeAtLocation(parent.expression).symbol?.name,
            parent.expression.text,
          ]
          : [];
        const place = `${file.fileName}:${file.getLineAndCharacterOfPosition(node.getStart()).line + 1}`;
        complaints.push(...complaint(place, node.text, featureOf(node.text, holders.filter(Boolean))));
      }
      ts.forEachChild(node, visit);
    };
    visit(file);
  }
  return complaints;
}

/** A browser that lacks these only draws a little differently, or more slowly. */
const OPTIONAL_PROPERTIES = /^\s*(scrollbar-width|content-visibility):.*/gm;
/** A property that follows its own prefixed form. */
const WITH_PREFIXED_FORM = /-webkit-([a-z-]+):.*\s*\1:.*/g;

/** A style sheet's properties, keyword values, functions, pseudo-classes and at-rules. */
export function styleComplaints(name: string, sheet: string): string[] {
  const { properties, selectors, types, "at-rules": atRules } = data.css;
  const text = sheet.replace(/\/\*[^]*?\*\//g, "").replace(OPTIONAL_PROPERTIES, "").replace(WITH_PREFIXED_FORM, "");
  const each = (pattern, find) =>
    [...text.matchAll(pattern)].flatMap((match) => complaint(name, match[0].trim(), find(match)));
  return [
    ...each(/^\s*([a-z][a-z-]*)(?=: )/gm, ([, property]) => properties[property]),
    ...each(/^\s*([a-z][a-z-]*): ([a-z-]+)(?=;)/gm, ([, property, value]) => properties[property]?.[value]),
    ...each(/(?<![:\w-])([a-z-]+)\(/g, ([, call]) => types[call] ?? types.color[call]),
    ...each(/::?([a-z][a-z-]*)/g, ([, selector]) => selectors[selector]),
    ...each(/@([a-z-]+)/g, ([, rule]) => atRules[rule]),
  ];
}
