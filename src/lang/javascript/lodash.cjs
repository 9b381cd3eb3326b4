// The part of lodash that solutions reach for, since LeetCode loads it as `_`.
"use strict";

const { isDeepStrictEqual } = require("util");

const same = (value) => value;
const picker = (by) => (typeof by === "function" ? by : by == null ? same : (item) => item[by]);
const items = (all) => (all?.[Symbol.iterator] ? Array.from(all) : Object.values(all ?? {}));
const ascending = (a, b) => (a < b ? -1 : a > b ? 1 : 0);

function best(all, by, sign) {
  const key = picker(by);
  const better = (a, b) => (ascending(key(b), key(a)) === sign ? b : a);
  return all?.length > 0 ? items(all).reduce(better) : undefined;
}

function tally(all, by, add) {
  const [key, groups] = [picker(by), {}];
  for (const item of items(all)) {
    const name = key(item);
    groups[name] = add(Object.hasOwn(groups, name) ? groups[name] : undefined, item);
  }
  return groups;
}

/** The first index at which `isPast` holds. */
function bisect(sorted, isPast) {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (isPast(sorted[middle])) high = middle;
    else low = middle + 1;
  }
  return low;
}

const _ = {
  chunk: (all, size = 1) => _.range(0, all.length, size).map((at) => all.slice(at, at + size)),
  clamp: (value, low, high) => Math.min(Math.max(value, low), high),
  clone: (value) => (Array.isArray(value) ? [...value] : { ...value }),
  cloneDeep: (value) => structuredClone(value),
  countBy: (all, by) => tally(all, by, (count = 0) => count + 1),
  difference(all, ...others) {
    const unwanted = new Set(others.flat());
    return all.filter((item) => !unwanted.has(item));
  },
  flatten: (all) => all.flat(),
  groupBy: (all, by) => tally(all, by, (group = [], item) => (group.push(item), group)),
  inRange(value, start, end = 0) {
    return Math.min(start, end) <= value && value < Math.max(start, end);
  },
  intersection(all, ...others) {
    const sets = others.map((other) => new Set(other));
    return _.uniq(all).filter((item) => sets.every((set) => set.has(item)));
  },
  isEmpty: (all) => items(all).length === 0,
  isEqual: isDeepStrictEqual,
  last: (all) => all[all.length - 1],
  max: (all) => best(all, same, 1),
  maxBy: (all, by) => best(all, by, 1),
  memoize(compute, resolve = same) {
    const remembering = (...args) => {
      const [key, { cache }] = [resolve(...args), remembering];
      if (!cache.has(key)) cache.set(key, compute(...args));
      return cache.get(key);
    };
    remembering.cache = new Map();
    return remembering;
  },
  min: (all) => best(all, same, -1),
  minBy: (all, by) => best(all, by, -1),
  orderBy(all, bys = [same], orders = []) {
    const [keys, directions] = [[bys].flat().map(picker), [orders].flat()];
    const compare = (a, b) => (order, key, index) =>
      order || ascending(key(a), key(b)) * (directions[index] === "desc" ? -1 : 1);
    return items(all).sort((a, b) => keys.reduce(compare(a, b), 0));
  },
  random(low, high = 0) {
    return Math.min(low, high) + Math.floor(Math.random() * (Math.abs(high - low) + 1));
  },
  range(start, end, step) {
    if (end === undefined) [start, end] = [0, start];
    step ??= start < end ? 1 : -1;
    const length = Math.max(Math.ceil((end - start) / (step || 1)), 0);
    return Array.from({ length }, (_, index) => start + index * step);
  },
  sortBy: (all, ...bys) => _.orderBy(all, bys.length > 0 ? bys.flat() : undefined),
  sortedIndex: (sorted, value) => bisect(sorted, (item) => item >= value),
  sortedLastIndex: (sorted, value) => bisect(sorted, (item) => item > value),
  sum: (all) => _.sumBy(all),
  sumBy: (all, by) => items(all).reduce((sum, item) => sum + picker(by)(item), 0),
  times: (length, make = same) => Array.from({ length }, (_, index) => make(index)),
  uniq: (all) => [...new Set(all)],
  unzip: (rows) => _.zip(...rows),
  zip(...rows) {
    const longest = _.max(rows.map((row) => row.length)) ?? 0;
    return _.times(longest, (index) => rows.map((row) => row[index]));
  },
};

module.exports = _;
