// Runs a solution file as LeetCode would: with node types and libraries that need no import.
"use strict";

const { compileFunction } = require("vm");
const { Packages } = require("./packages.cjs");

/** Stands for the learner's path in stack traces, since a real path may hold anything. */
const FILE = "etude-solution";

/** A function that runs the file and returns those of `names` that it declares. */
function compile(source, names) {
  const build = (text) => compileFunction(text, [], { filename: FILE });
  const plain = source.replace(/^#!/, "//");
  const script = /^\s*(import|export)\b/m.test(plain) ? asCommonJs(plain) : plain;
  const lookups = (name) => `"${name}": typeof ${name} === "undefined" ? undefined : ${name}`;
  const returning = (known) => build(`${script}\n;return {${known.map(lookups)}};`);
  try {
    return returning(names);
  } catch {
    // Either the file has a syntax error, which is clearest without the added `return`, or one of
    // the names is a reserved word.
    build(script);
    const isFree = (name) => {
      try {
        return build(`"use strict"; let ${name};`);
      } catch {
        return false;
      }
    };
    return returning(names.map((name) => (isFree(name) ? name : `${name}_`)));
  }
}

/** Every line stays where it was. As with LeetCode's `--alwaysStrict`, the code is strict. */
function transpile(source, packages) {
  const options = { transforms: ["typescript"], disableESTransforms: true };
  try {
    const { code } = packages.require("sucrase").transform(source.replace(/^#!/, "//"), options);
    // An `import` has to start its line.
    return `"use strict";${asCommonJs(code)}`;
  } catch (error) {
    if (error.loc) {
      const { line, column } = error.loc;
      const place = `${FILE}:${line}\n${source.split("\n")[line - 1]}\n${"^".padStart(column)}`;
      error.stack = `${place}\n\nSyntaxError: ${error.message.replace(/ \(\d+:\d+\)$/, "")}`;
    }
    throw error;
  }
}

/** Returns what the file declares or exports. A sole export stands for `mainName`. */
function run(code, packages, mainName, nodeTypes) {
  const load = (name) => {
    if (Packages.provides(name)) return packages.load(name);
    if (require("module").builtinModules.includes(name.replace(/^node:/, ""))) return require(name);
    throw new Error(`Cannot find module '${name}': a solution is one file.`);
  };
  const module = { exports: {} };
  Object.assign(globalThis, nodeTypes, { module, exports: module.exports, require: load });
  Object.assign(globalThis, { __dirname: process.cwd(), __filename: FILE });
  for (const [name, get] of packages.globals()) defineLazyGlobal(name, once(get));

  const declared = Object.entries(code.call(module.exports) ?? {});
  const { exports } = module;
  const soleExport = typeof exports === "function" ? exports : exports?.default;
  // A sole export that has a name is one of the declarations, or else it is misnamed.
  const isMain = typeof soleExport === "function" && ["", "default"].includes(soleExport.name);
  const exported =
    typeof soleExport === "function"
      ? { [isMain ? mainName : soleExport.name]: soleExport }
      : soleExport;
  const found = declared.filter(([, value]) => value !== undefined);
  return { __proto__: null, ...exports, ...exported, ...Object.fromEntries(found) };
}

/** Rewrites `import` and `export` statements, and keeps every line where it was. */
function asCommonJs(source) {
  const breaks = (text) => text.replace(/[^\n]/g, "");
  const imports = (whole, clause, name) => {
    const bindings = clause?.match(/\{[^}]*\}|[\w$]+(?=\s*(,|$))/g) ?? [];
    const patterns = bindings.map((binding) => binding.replace(/\s+as\s+/g, ":"));
    const statements = patterns.map((pattern) => `const ${pattern} = require(${name});`);
    return statements.join("").replaceAll("\n", " ") + breaks(whole);
  };
  return source
    .replace(/^[ \t]*import\s*(?:([\w$*{}\s,]+?)\s*from\s*)?(["'][^"'\n]+["'])/gm, imports)
    .replace(/^[ \t]*export\s*\{[^}]*\}/gm, breaks)
    .replace(/^([ \t]*)export\s+default\s+(?=(function|class) +[\w$])/gm, "$1")
    .replace(/^([ \t]*)export\s+default\b/gm, "$1;exports.default =")
    .replace(/^([ \t]*)export +(?=var|let|const|function|class|async)/gm, "$1");
}

/** A global that is loaded at its first use, and that the file may replace. */
function defineLazyGlobal(name, get) {
  const set = (value) => Object.defineProperty(globalThis, name, { value, writable: true });
  Object.defineProperty(globalThis, name, { get, set, configurable: true });
}

function once(make) {
  let made;
  return () => (made ??= make());
}

module.exports = { FILE, compile, run, transpile };
