// What a solution may use with no import, as on LeetCode.
declare class ListNode {
  constructor(val?: number, next?: ListNode | null);
  val: number;
  next: ListNode | null;
}
declare class TreeNode {
  constructor(val?: number, left?: TreeNode | null, right?: TreeNode | null);
  val: number;
  left: TreeNode | null;
  right: TreeNode | null;
}
// What `_Node` is depends on the drill, so it has the fields of every kind. A stub has the exact one.
declare class _Node {
  constructor(...fields: any[]);
  val: any;
  neighbors: _Node[];
  next: _Node | null;
  random: _Node | null;
  left: _Node | null;
  right: _Node | null;
  isLeaf: boolean;
  topLeft: _Node | null;
  topRight: _Node | null;
  bottomLeft: _Node | null;
  bottomRight: _Node | null;
}
declare class Node extends _Node {}
declare class Interval {
  constructor(start?: number, end?: number);
  start: number;
  end: number;
}
declare function isBadVersion(version: number): boolean;
declare function guess(num: number): number;

// The libraries' own types are left out, so any use of them is accepted.
declare class Provided<T = any> {
  constructor(...args: any[]);
  static [name: string]: any;
  [name: string]: any;
}
declare class Queue<T = any> extends Provided<T> {}
declare class Deque<T = any> extends Provided<T> {}
declare class Stack<T = any> extends Provided<T> {}
declare class Heap<T = any> extends Provided<T> {}
declare class MinHeap<T = any> extends Provided<T> {}
declare class MaxHeap<T = any> extends Provided<T> {}
declare class PriorityQueue<T = any> extends Provided<T> {}
declare class MinPriorityQueue<T = any> extends Provided<T> {}
declare class MaxPriorityQueue<T = any> extends Provided<T> {}
declare class LinkedList<T = any> extends Provided<T> {}
declare class DoublyLinkedList<T = any> extends Provided<T> {}
declare class EnhancedSet<T = any> extends Provided<T> {}
declare const _: any;
declare const console: any;
declare const require: any;
declare const structuredClone: <T>(value: T) => T;
declare module "lodash";
declare module "@datastructures-js/*";
