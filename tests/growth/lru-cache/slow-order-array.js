// O(capacity) for each call: finds and splices the key in an array.
class LRUCache {
    constructor(capacity) {
        this.capacity = capacity;
        this.values = new Map();
        this.order = [];
    }

    get(key) {
        if (!this.values.has(key)) {
            return -1;
        }
        this.touch(key);
        return this.values.get(key);
    }

    put(key, value) {
        this.values.set(key, value);
        this.touch(key);
        if (this.order.length > this.capacity) {
            this.values.delete(this.order.shift());
        }
    }

    touch(key) {
        const at = this.order.indexOf(key);
        if (at !== -1) {
            this.order.splice(at, 1);
        }
        this.order.push(key);
    }
}
