class UnionFind {
    constructor(n) {
        this.parent = Array.from({ length: n }, (_, item) => item);
        this.size = new Array(n).fill(1);
    }

    unite(a, b) {
        [a, b] = [this.find(a), this.find(b)];
        if (a === b) return false;
        if (this.size[a] < this.size[b]) [a, b] = [b, a];
        this.parent[b] = a;
        this.size[a] += this.size[b];
        return true;
    }

    same(a, b) {
        return this.find(a) === this.find(b);
    }

    find(item) {
        while (this.parent[item] !== item) {
            this.parent[item] = this.parent[this.parent[item]];
            item = this.parent[item];
        }
        return item;
    }
}
