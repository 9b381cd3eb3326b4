// Watches a run for the usual misuses of JavaScript. Only the values show whether they are misuses.
"use strict";

/** Calls `run`, and returns each slip as its kind and its line. */
function slipsOf(run, currentLine) {
  const slips = new Map();
  const note = (kind) => {
    const line = slips.has(kind) ? undefined : currentLine();
    if (line) slips.set(kind, [kind, String(line)]);
  };
  const { sort, fill } = Array.prototype;
  const filled = [];
  Array.prototype.sort = function (compare) {
    sort.call(this, compare);
    if (!compare && this.some((item, at) => at > 0 && isNumericallyBefore(item, this[at - 1]))) {
      note("default-sort");
    }
    return this;
  };
  Array.prototype.fill = function (row, ...range) {
    if (Array.isArray(row) && this.length > 1) {
      filled.push({ row, before: String(row), line: currentLine() });
    }
    return fill.call(this, row, ...range);
  };
  try {
    run();
  } catch {
    // The verdict already shows what was thrown.
  }
  // Sharing a row does no harm until it is changed.
  const shared = filled.find(({ row, before, line }) => line && String(row) !== before);
  return [...slips.values(), ...(shared ? [["shared-rows", String(shared.line)]] : [])];
}

/** Pairs such as intervals are compared by their first items. */
function isNumericallyBefore(a, b) {
  if (Array.isArray(a) && Array.isArray(b)) return isNumericallyBefore(a[0], b[0]);
  return typeof a === "number" && typeof b === "number" && a < b;
}

module.exports = { slipsOf };
