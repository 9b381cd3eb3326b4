var smallestMerged = function (rows, m) {
    const heap = new BinaryHeap((a, b) => a.row[a.index] - b.row[b.index]);
    for (const row of rows) {
        if (row.length > 0) heap.push({ row, index: 0 });
    }
    const merged = [];
    while (heap.size() > 0 && merged.length < m) {
        const { row, index } = heap.pop();
        merged.push(row[index]);
        if (index + 1 < row.length) heap.push({ row, index: index + 1 });
    }
    return merged;
};

class BinaryHeap {
    constructor(compare) {
        this.items = [];
        this.compare = compare;
    }

    size() {
        return this.items.length;
    }

    peek() {
        return this.items[0];
    }

    push(item) {
        const { items, compare } = this;
        let i = items.length;
        while (i > 0) {
            const parent = (i - 1) >> 1;
            if (compare(items[parent], item) <= 0) break;
            items[i] = items[parent];
            i = parent;
        }
        items[i] = item;
    }

    pop() {
        const { items, compare } = this;
        const top = items[0], last = items.pop();
        if (items.length === 0) return top;
        let i = 0;
        while (2 * i + 1 < items.length) {
            let child = 2 * i + 1;
            if (child + 1 < items.length && compare(items[child + 1], items[child]) < 0) child++;
            if (compare(last, items[child]) <= 0) break;
            items[i] = items[child];
            i = child;
        }
        items[i] = last;
        return top;
    }
}
