// Loads the packages that LeetCode provides from etude's cache, each at its first use.
"use strict";

/** The globals that each package of datastructures-js gives. The others need a `require`. */
const GLOBALS = {
  queue: "Queue",
  deque: "Deque",
  stack: "Stack",
  heap: "Heap MinHeap MaxHeap",
  "priority-queue": "PriorityQueue MinPriorityQueue MaxPriorityQueue",
  "linked-list": "LinkedList DoublyLinkedList",
  set: "EnhancedSet",
};
const OTHERS = ["binary-search-tree", "graph", "trie"];
const SCOPE = "@datastructures-js/";
const READS_ELEMENTS =
  /\.element\b|\[["']element["']\]|\{\s*(priority\s*,\s*)?element\b[^{}]*\}\s*=|\(\)[?!]?\.priority\b/;

class Packages {
  /** `folder` is null if they are not installed. `reportMissing` does not return. */
  constructor(folder, source, reportMissing) {
    this.folder = folder;
    this.source = source;
    this.reportMissing = reportMissing;
    this.queues = null;
  }

  static provides(name) {
    const names = [...Object.keys(GLOBALS), ...OTHERS];
    return /^lodash($|\/)/.test(name) || names.some((it) => name === SCOPE + it);
  }

  /** Pairs of a global's name and the function that gives it. */
  globals() {
    const pairs = Object.entries(GLOBALS).flatMap(([name, globals]) =>
      globals.split(" ").map((it) => [it, () => this.load(SCOPE + name)[it]]),
    );
    return [...pairs, ["_", () => this.load("lodash")]];
  }

  load(name) {
    if (name !== `${SCOPE}priority-queue`) return this.require(name);
    return (this.queues ??= this.eitherVersion(this.require(name)));
  }

  require(name) {
    try {
      if (this.folder) return require(`${this.folder}/node_modules/${name}`);
    } catch (error) {
      if (error.code !== "MODULE_NOT_FOUND" || name.startsWith("lodash/")) throw error;
    }
    return this.reportMissing(name);
  }

  /**
   * Version 5 takes an object of options and hands out `{priority, element}`. Version 6 takes a
   * function and hands out the element. With no argument, only the code that reads them tells.
   */
  eitherVersion(current) {
    const code = this.source.replace(/\/\*[^]*?\*\/|\/\/.*/g, "");
    const isOld = (options) => (options ? typeof options === "object" : READS_ELEMENTS.test(code));
    const either = ([name, Current]) => {
      const construct = (_, args, Target) => {
        const Chosen = isOld(args[0]) ? this.require("old-priority-queue")[name] : Current;
        return Reflect.construct(Chosen, args, Target.prototype === Current.prototype ? Chosen : Target);
      };
      return [name, new Proxy(Current, { construct })];
    };
    return Object.fromEntries(Object.entries(current).map(either));
  }
}

module.exports = { Packages };
