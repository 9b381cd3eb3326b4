class UnionFind {
    private final int[] parent, size;

    public UnionFind(int n) {
        parent = new int[n];
        size = new int[n];
        Arrays.setAll(parent, item -> item);
        Arrays.fill(size, 1);
    }

    public boolean unite(int a, int b) {
        a = find(a);
        b = find(b);
        if (a == b) return false;
        if (size[a] < size[b]) return unite(b, a);
        parent[b] = a;
        size[a] += size[b];
        return true;
    }

    public boolean same(int a, int b) {
        return find(a) == find(b);
    }

    private int find(int item) {
        while (parent[item] != item) {
            parent[item] = parent[parent[item]];
            item = parent[item];
        }
        return item;
    }
}
