class UnionFind {
    private parent: number[];
    private size: number[];

    constructor(n: number) {
        this.parent = Array.from({ length: n }, (_, item) => item);
        this.size = new Array<number>(n).fill(1);
    }

    unite(a: number, b: number): boolean {
        [a, b] = [this.find(a), this.find(b)];
        if (a === b) return false;
        if (this.size[a] < this.size[b]) [a, b] = [b, a];
        this.parent[b] = a;
        this.size[a] += this.size[b];
        return true;
    }

    same(a: number, b: number): boolean {
        return this.find(a) === this.find(b);
    }

    private find(item: number): number {
        while (this.parent[item] !== item) {
            this.parent[item] = this.parent[this.parent[item]];
            item = this.parent[item];
        }
        return item;
    }
}
