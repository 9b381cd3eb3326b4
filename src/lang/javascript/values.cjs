// Turns JSON values into nodes, and what a solution returns back into JSON.
"use strict";

const { NODES } = require("./given.cjs");

const MOST_NODES = 1_000_000;
const MAX_DEPTH = 50;
/** For each kind of node that is sent as a table, the fields that hold values and those that link. */
const TABLE_FIELDS = {
  RandomListNode: [["val"], ["next", "random"]],
  NextTreeNode: [["val"], ["left", "right", "next"]],
  QuadNode: [
    ["val", "isLeaf"],
    ["topLeft", "topRight", "bottomLeft", "bottomRight"],
  ],
};

/** A fault that the harness finds, as its kind and its details. */
class Fault extends Error {
  constructor(...fields) {
    super();
    this.fields = fields;
  }
}

/** Leaves integers that are too large for a number as strings, and says if there were any. */
function parse(line, takesLongs) {
  let needsBigInt = false;
  const quoteIfLarge = (token) => {
    if (!/^-?\d+$/.test(token) || Number.isSafeInteger(Number(token))) return token;
    needsBigInt = true;
    return `"${token}"`;
  };
  const mayNeedBigInt = takesLongs && /\d{16}/.test(line);
  const stringsAndNumbers = /"[^"\\]*(?:\\.[^"\\]*)*"|[-\d][-+\d.e]*/g;
  const text = mayNeedBigInt ? line.replace(stringsAndNumbers, quoteIfLarge) : line;
  return { args: JSON.parse(text), needsBigInt };
}

/** Converts the values of one case, and remembers the nodes that it made. */
class Codec {
  /** If one long needs a BigInt, all are, since the two kinds of number do not mix. */
  constructor(names, needsBigInt) {
    this.names = names;
    this.needsBigInt = needsBigInt;
    this.nodes = [];
  }

  decode(kind, value) {
    if (isPlain(kind) && !this.needsBigInt) return value;
    if (kind.endsWith("[]")) return value.map((item) => this.decode(kind.slice(0, -2), item));
    switch (kind) {
      case "long":
        return BigInt(value);
      case "double":
        return Number(value);
      case "NodeRef":
        return this.nodes.find((node) => node.val === value);
      case "CycleIndex":
        if (value >= 0) this.nodes.at(-1).next = this.nodes[value];
        return undefined;
      case "ListNode":
      case "CyclicList":
        return this.linkedList(value);
      case "RandomListNode":
        return this.randomList(value);
      case "TreeNode":
      case "NextTreeNode":
        return this.tree(kind, value);
      case "Interval":
        return this.interval(value);
      case "GraphNode":
        return this.graph(value);
      default:
        return value;
    }
  }

  encode(kind, value) {
    // As LeetCode converts it. No value stays so, to be shown as no answer where it is wrong.
    if (kind === "bool") return value == null ? null : Boolean(value);
    // A later call may change a list that this one returned.
    if (isPlain(kind)) return value && typeof value === "object" ? new RawJson(toJson(value)) : value;
    if (kind.endsWith("[]")) {
      if (!isList(value)) return value;
      return Array.from(value, (item) => this.encode(kind.slice(0, -2), item));
    }
    if (kind === "NodeRef") return value == null ? null : checkedNode(value, "TreeNode").val;
    if (kind === "GraphNode") return this.adjacency(value);
    if (kind === "Interval") return [checkedNode(value, kind, "start").start, value.end];
    if (kind in TABLE_FIELDS) return this.table(kind, value);
    return kind === "TreeNode" ? levelOrder(value) : listValues(value);
  }

  /** Uses the file's own type where it has one that takes just a value. */
  make(kind, values) {
    const build = (Type) => values.map((value) => new Type(value));
    let nodes;
    try {
      const { name } = NODES[kind];
      const own = this.names[name];
      nodes = build(name === "_Node" && own === NODES[kind] ? this.names.Node : own);
    } catch {
      nodes = build(NODES[kind]);
    }
    nodes.forEach((node, index) => {
      node.val = values[index];
      this.nodes.push(node);
    });
    return nodes;
  }

  linkedList(values) {
    const nodes = this.make("ListNode", values);
    nodes.forEach((node, index) => (node.next = nodes[index + 1] ?? null));
    return nodes[0] ?? null;
  }

  randomList(pairs) {
    const values = pairs.map(([value]) => value);
    const nodes = this.make("RandomListNode", values);
    nodes.forEach((node, index) => {
      node.next = nodes[index + 1] ?? null;
      node.random = nodes[pairs[index][1]] ?? null;
    });
    return nodes[0] ?? null;
  }

  interval([start, end]) {
    return new this.names.Interval(start, end);
  }

  tree(kind, values) {
    const present = values.filter((value) => value !== null);
    const nodes = this.make(kind, present);
    let [read, placed] = [1, 1];
    const child = () => (values[read++] == null ? null : nodes[placed++]);
    for (const node of nodes) {
      node.left = child();
      node.right = child();
    }
    return nodes[0] ?? null;
  }

  graph(lists) {
    const values = lists.map((_, index) => index + 1);
    const nodes = this.make("GraphNode", values);
    nodes.forEach((node, index) => (node.neighbors = lists[index].map((val) => nodes[val - 1])));
    return nodes[0] ?? null;
  }

  /** A row for each node that was given, and then for each other that can be reached. */
  table(kind, start) {
    const [values, links] = TABLE_FIELDS[kind];
    const numbers = new Map(this.nodes.map((node, number) => [node, number]));
    const numberOf = (node) => {
      if (node != null && !numbers.has(node)) numbers.set(node, numbers.size);
      return numbers.get(node);
    };
    const [first, rows] = [numberOf(start), []];
    for (const node of numbers.keys()) {
      // The value of a quad tree's inner node is free, so it may be missing.
      if (typeof node !== "object" || isList(node)) {
        throw new Fault("not-a-node", typeName(node), "_Node");
      }
      const row = values.map((name) => (kind === "QuadNode" ? Boolean(node[name]) : node[name]));
      rows.push([...row, ...links.map((name) => numberOf(node[name]))]);
    }
    return new RawJson(`{"${kind}":${toJson([first, rows])}}`);
  }

  adjacency(start) {
    if (start == null) return [];
    const originals = new Set(this.nodes);
    const byValue = new Map([[checkedNode(start, "_Node").val, start]]);
    for (const node of byValue.values()) {
      if (originals.has(node)) {
        throw new Fault("not-a-copy", node.val);
      }
      if (!isList(node.neighbors)) throw new Fault("no-neighbors", node.val);
      for (const other of node.neighbors) {
        if ((byValue.get(checkedNode(other, "_Node").val) ?? other) !== other) {
          throw new Fault("duplicate-node", other.val);
        }
        byValue.set(other.val, other);
      }
    }
    const nodes = Array.from(byValue, (_, index) => byValue.get(index + 1));
    if (start.val !== 1 || nodes.includes(undefined)) {
      throw new Fault("misnumbered-graph");
    }
    return nodes.map((node) => Array.from(node.neighbors, (other) => other.val));
  }
}

class RawJson {
  constructor(json) {
    this.json = json;
  }
}

/** Unlike `JSON.stringify`, it takes BigInts, typed arrays and sets, and hides no `NaN`. */
function toJson(value, depth = 0) {
  if (value == null) return "null";
  if (value instanceof RawJson) return value.json;
  if (Number.isSafeInteger(value)) return String(value);
  if (typeof value === "bigint" || Number.isInteger(value)) return String(BigInt(value));
  if (typeof value === "boolean" || Number.isFinite(value)) return String(value);
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "number") throw new Fault("bad-value", value);
  if (!isList(value)) throw new Fault("bad-type", typeName(value));
  if (depth > MAX_DEPTH) throw new Fault("contains-itself");
  const items = Array.isArray(value) ? value : Array.from(value);
  if (items.every(isSimple)) return JSON.stringify(items);
  return `[${Array.from(items, (item) => toJson(item, depth + 1)).join(",")}]`;
}

function isSimple(value) {
  return Number.isSafeInteger(value) || typeof value === "string" || value == null;
}

function isPlain(kind) {
  // The names of node types start with a capital.
  return kind[0] >= "a";
}

function isList(value) {
  return typeof value === "object" && value?.[Symbol.iterator] && !(value instanceof Map);
}

function typeName(value) {
  return value?.constructor?.name ?? typeof value;
}

function checkedNode(node, kind, field = "val") {
  if (node?.[field] !== undefined) return node;
  throw new Fault("not-a-node", typeName(node), kind);
}

function listValues(head) {
  const values = [];
  for (let node = head, trailing = head; node != null; node = node.next) {
    values.push(checkedNode(node, "ListNode").val);
    if (values.length % 2 === 0) trailing = trailing.next;
    if (node.next === trailing) throw new Fault("list-cycle");
  }
  return values;
}

function levelOrder(root) {
  const queue = [root];
  for (const node of queue) {
    if (node != null && queue.push(checkedNode(node, "TreeNode").left, node.right) > MOST_NODES) {
      throw new Fault("tree-cycle");
    }
  }
  while (queue.length > 0 && queue.at(-1) == null) queue.pop();
  return queue.map((node) => node?.val);
}

module.exports = { Codec, Fault, parse, toJson };
