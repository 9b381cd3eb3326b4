// What the calls of a solution take in one case.
"use strict";

const now = process.hrtime.bigint;
/** A solution may replace the global. It exists only in a harness that measures. */
const collectGarbage = globalThis.gc;

class Cost {
  constructor(measures) {
    this.measures = measures;
    this.nanoseconds = this.start = 0n;
    this.bytes = this.bytesBefore = this.newNodes = 0;
    this.given = undefined;
  }

  beginCall(nodes) {
    if (this.measures) {
      this.given = new Map(nodes.map((node) => [node, node.val]));
      this.bytesBefore = survivingBytes();
    }
    this.start = now();
  }

  endCall() {
    this.nanoseconds += now() - this.start;
    if (this.measures) this.bytes = Math.max(this.bytes, survivingBytes(0) - this.bytesBefore);
  }

  /** `head` has been written as an answer, so it has no cycle. */
  countNewNodes(head) {
    for (let node = this.given && head; node?.val !== undefined; node = node.next) {
      if (this.given.get(node) !== node.val) this.newNodes++;
    }
  }

  toString() {
    return `${this.nanoseconds} ${this.bytes} ${this.newNodes}`;
  }
}

/**
 * The memory outside the young generation, which is kept tiny: what is large, or has outlived two
 * collections. Short-lived garbage, such as the pair in a swap, never gets there.
 */
function survivingBytes(collections = 2) {
  const v8 = require("v8");
  for (let done = 0; done < collections; done++) collectGarbage({ type: "minor" });
  const spaces = v8.getHeapSpaceStatistics();
  const kept = spaces.filter((it) => /^(old|(new_)?large_object)_space$/.test(it.space_name));
  return kept.reduce((sum, it) => sum + it.space_used_size, process.memoryUsage().arrayBuffers);
}

module.exports = { Cost };
