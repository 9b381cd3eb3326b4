class BinaryHeap {
    constructor(before) {
        this.before = before;
        this.items = [];
    }

    push(value) {
        const items = this.items;
        let i = items.push(value) - 1;
        while (i > 0) {
            const parent = Math.floor((i - 1) / 2);
            if (!this.before(items[i], items[parent])) {
                break;
            }
            [items[i], items[parent]] = [items[parent], items[i]];
            i = parent;
        }
    }

    pop() {
        const items = this.items;
        const top = items[0];
        items[0] = items[items.length - 1];
        items.pop();
        let i = 0;
        while (2 * i + 1 < items.length) {
            let child = 2 * i + 1;
            if (child + 1 < items.length && this.before(items[child + 1], items[child])) {
                child++;
            }
            if (!this.before(items[child], items[i])) {
                break;
            }
            [items[i], items[child]] = [items[child], items[i]];
            i = child;
        }
        return top;
    }
}

var lowerMedians = function(nums) {
    const low = new BinaryHeap((a, b) => a > b);
    const high = new BinaryHeap((a, b) => a < b);
    return nums.map((num) => {
        low.push(num);
        high.push(low.pop());
        if (high.items.length > low.items.length) {
            low.push(high.pop());
        }
        return low.items[0];
    });
};
