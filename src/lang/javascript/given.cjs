// The types and functions that LeetCode gives a solution.
"use strict";

function ListNode(val = 0, next = null) {
  this.val = val;
  this.next = next;
}

function TreeNode(val = 0, left = null, right = null) {
  this.val = val;
  this.left = left;
  this.right = right;
}

function Interval(start = 0, end = 0) {
  this.start = start;
  this.end = end;
}

/** By kind. Each type has the name that a solution knows it by. */
const NODES = {
  ListNode,
  TreeNode,
  Interval,
  GraphNode: function _Node(val = 0, neighbors = []) {
    this.val = val;
    this.neighbors = neighbors;
  },
  RandomListNode: function _Node(val = 0, next = null, random = null) {
    this.val = val;
    this.next = next;
    this.random = random;
  },
  NextTreeNode: function _Node(val = 0, left = null, right = null, next = null) {
    this.val = val;
    this.left = left;
    this.right = right;
    this.next = next;
  },
  QuadNode: function _Node(val, isLeaf, topLeft, topRight, bottomLeft, bottomRight) {
    this.val = val;
    this.isLeaf = isLeaf;
    this.topLeft = topLeft ?? null;
    this.topRight = topRight ?? null;
    this.bottomLeft = bottomLeft ?? null;
    this.bottomRight = bottomRight ?? null;
  },
};

/** By name, for a signature with these kinds of value. They decide what `_Node` is. */
function nodeTypes(kinds) {
  const wanted = ["ListNode", "TreeNode", "GraphNode", ...kinds].filter((kind) => kind in NODES);
  const types = Object.fromEntries(wanted.map((kind) => [NODES[kind].name, NODES[kind]]));
  return { ...types, Node: types._Node };
}

/** For each kind of secret argument, the function through which a solution asks about it. */
const ORACLES = {
  FirstBad: (secret) => ({ isBadVersion: (version) => version >= secret }),
  Picked: (secret) => ({ guess: (num) => Number(num < secret) - Number(num > secret) }),
};

module.exports = { NODES, ORACLES, nodeTypes };
