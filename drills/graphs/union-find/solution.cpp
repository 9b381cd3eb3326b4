class UnionFind {
    vector<int> parent, size;

    int find(int item) {
        while (parent[item] != item) {
            parent[item] = parent[parent[item]];
            item = parent[item];
        }
        return item;
    }

public:
    UnionFind(int n) : parent(n), size(n, 1) { iota(parent.begin(), parent.end(), 0); }

    bool unite(int a, int b) {
        a = find(a);
        b = find(b);
        if (a == b) return false;
        if (size[a] < size[b]) swap(a, b);
        parent[b] = a;
        size[a] += size[b];
        return true;
    }

    bool same(int a, int b) { return find(a) == find(b); }
};
