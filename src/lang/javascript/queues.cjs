// The queues that LeetCode offers from datastructures-js, with the methods of versions 4 to 6.
"use strict";

class Collection {
  /** @this {any} A subclass, which has `push`. */
  static fromArray(values, ...rest) {
    const made = new this(...rest);
    for (const value of values) made.push(value);
    return made;
  }

  /** @this {{size(): number}} */
  isEmpty() {
    return this.size() === 0;
  }
}

class Deque extends Collection {
  // The front is the end of `#before`, and `#after` is read from `#skipped` on.
  #before = [];
  #after;
  #skipped = 0;

  constructor(values = []) {
    super();
    this.#after = Array.from(values);
  }

  size() {
    return this.#before.length + this.#after.length - this.#skipped;
  }

  front() {
    if (this.isEmpty()) return null;
    return this.#before.length > 0 ? this.#before.at(-1) : this.#after[this.#skipped];
  }

  back() {
    if (this.isEmpty()) return null;
    return this.#after.length > this.#skipped ? this.#after.at(-1) : this.#before[0];
  }

  pushFront(value) {
    this.#before.push(value);
    return this;
  }

  pushBack(value) {
    this.#after.push(value);
    return this;
  }

  popFront() {
    if (this.#before.length > 0) return this.#before.pop();
    if (this.isEmpty()) return null;
    const value = this.#after[this.#skipped++];
    if (this.#skipped * 2 > this.#after.length + 32) this.#restart(this.toArray());
    return value;
  }

  popBack() {
    if (this.isEmpty()) return null;
    if (this.#after.length === this.#skipped) this.#restart(this.toArray());
    return this.#after.pop();
  }

  push(value) {
    return this.pushBack(value);
  }

  toArray() {
    return this.#before.slice().reverse().concat(this.#after.slice(this.#skipped));
  }

  clone() {
    return Reflect.construct(this.constructor, [this.toArray()]);
  }

  clear() {
    this.#restart([]);
  }

  #restart(values) {
    [this.#before, this.#after, this.#skipped] = [[], values, 0];
  }
}

class Queue extends Deque {}
alias(Queue, { enqueue: "pushBack", dequeue: "popFront", pop: "popFront" });

class Stack extends Deque {}
alias(Stack, { pop: "popBack", peek: "back" });

class Heap extends Collection {
  #compare;
  #items = [];

  constructor(compare, values) {
    super();
    this.#compare = compare?.compare ?? compare;
    if (typeof this.#compare !== "function") throw new TypeError("It needs a compare function.");
    for (const value of values ?? []) this.#add(value);
  }

  static heapify(values, compare) {
    return this.fromArray(values, compare);
  }

  size() {
    return this.#items.length;
  }

  front() {
    return this.isEmpty() ? null : this.#items[0];
  }

  back() {
    const later = (a, b) => (this.#compare(b, a) > 0 ? b : a);
    return this.isEmpty() ? null : this.#items.reduce(later);
  }

  enqueue(value) {
    this.#add(value);
    return this;
  }

  dequeue() {
    return this.isEmpty() ? null : this.#take();
  }

  remove(matches) {
    const all = this.#drain();
    const removed = [];
    for (const item of all) matches(item) ? removed.push(item) : this.#add(item);
    return removed;
  }

  contains(matches) {
    return this.#items.some((item) => matches(item));
  }

  toArray() {
    const kept = this.#items.slice();
    const sorted = this.#drain();
    this.#items = kept;
    return sorted;
  }

  clear() {
    this.#items = [];
  }

  *[Symbol.iterator]() {
    while (!this.isEmpty()) yield this.dequeue();
  }

  // Only `> 0` is ever asked, so that a comparison that returns a boolean works too.
  #add(item) {
    const items = this.#items;
    let at = items.length;
    for (let parent; at > 0 && this.#compare(items[(parent = (at - 1) >> 1)], item) > 0; at = parent) {
      items[at] = items[parent];
    }
    items[at] = item;
  }

  #take() {
    const items = this.#items;
    const first = items[0];
    const last = items.pop();
    let at = 0;
    for (let child = 1; child < items.length; at = child, child = 2 * at + 1) {
      if (child + 1 < items.length && this.#compare(items[child], items[child + 1]) > 0) child++;
      if (!(this.#compare(last, items[child]) > 0)) break;
      items[at] = items[child];
    }
    if (items.length > 0) items[at] = last;
    return first;
  }

  #drain() {
    return Array.from({ length: this.size() }, () => this.#take());
  }
}
alias(Heap, { push: "enqueue", insert: "enqueue", pop: "dequeue", extractRoot: "dequeue" });
alias(Heap, { root: "front", top: "front", leaf: "back" });

/**
 * Before version 6 these queues hand out `{priority, element}`, and since then the element alone.
 * A call mostly shows which it expects. Where it does not, `readsElements` decides.
 */
function keyedQueue(sign, readsElements) {
  class Entry {
    constructor(priority, element) {
      this.priority = priority;
      this.element = element;
    }
  }
  class Keyed extends Heap {
    #priority;
    #wraps;
    #takesPriorities;

    constructor(options, values) {
      const key = typeof options === "function" ? options : (item) => item;
      const rank = (item) => (item instanceof Entry ? item.priority : key(item));
      const compare = (a, b) => (rank(a) < rank(b) ? -sign : rank(a) > rank(b) ? sign : 0);
      super(options?.compare ?? compare, values);
      this.#priority = options?.priority;
      this.#wraps = options ? Boolean(options.priority) : readsElements;
      this.#takesPriorities = !options || this.#wraps;
    }

    enqueue(element, priority) {
      const isGiven = priority !== undefined && this.#takesPriorities;
      if (!isGiven && !this.#wraps) return super.enqueue(element);
      const rank = isGiven ? priority : (this.#priority?.(element) ?? element);
      return super.enqueue(new Entry(rank, element));
    }
  }
  alias(Keyed, { push: "enqueue" });
  return Keyed;
}

function alias(Type, names) {
  for (const [name, original] of Object.entries(names)) {
    Type.prototype[name] = Type.prototype[original];
  }
}

module.exports = (source) => {
  const code = source.replace(/\/\*[^]*?\*\/|\/\/.*/g, "");
  const reads = /\.element\b|\[["']element["']\]|\{\s*(priority\s*,\s*)?element\b[^{}]*\}\s*=|\(\)\??\.priority\b/;
  const readsElements = reads.test(code);
  return {
    Queue,
    Deque,
    Stack,
    Heap,
    MinHeap: keyedQueue(1, false),
    MaxHeap: keyedQueue(-1, false),
    PriorityQueue: Heap,
    MinPriorityQueue: keyedQueue(1, readsElements),
    MaxPriorityQueue: keyedQueue(-1, readsElements),
  };
};
