function largestValues(nums: number[], k: number): number[] {
    const heap = new BinaryHeap<number>((a, b) => a - b);
    for (const num of nums) {
        heap.push(num);
        if (heap.size() > k) heap.pop();
    }
    return Array.from({ length: k }, () => heap.pop());
}

class BinaryHeap<T> {
    private items: T[] = [];
    private compare: (a: T, b: T) => number;

    constructor(compare: (a: T, b: T) => number) {
        this.compare = compare;
    }

    size(): number {
        return this.items.length;
    }

    peek(): T {
        return this.items[0];
    }

    push(item: T): void {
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

    pop(): T {
        const { items, compare } = this;
        const top = items[0], last = items.pop()!;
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
