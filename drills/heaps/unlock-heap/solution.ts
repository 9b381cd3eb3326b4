function bestJobs(jobs: number[][], days: number): number[] {
    jobs.sort((a, b) => a[0] - b[0]);
    const heap = new BinaryHeap<number>((a, b) => b - a);
    const taken: number[] = [];
    let opened = 0;
    for (let day = 0; day < days; day++) {
        while (opened < jobs.length && jobs[opened][0] <= day) heap.push(jobs[opened++][1]);
        taken.push(heap.size() > 0 ? heap.pop() : -1);
    }
    return taken;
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
