class UnionFind {
    private final Map<Integer, Integer> parent = new HashMap<>();

    public UnionFind(int n) {
        for (int i = 0; i < n; i++) {
            parent.put(i, i);
        }
    }

    public boolean unite(int a, int b) {
        int rootA = find(a);
        int rootB = find(b);
        parent.put(rootA, rootB);
        return rootA != rootB;
    }

    public boolean same(int a, int b) {
        return find(a) == find(b);
    }

    private int find(int item) {
        int above = parent.get(item);
        if (above == item) {
            return item;
        }
        int root = find(above);
        parent.put(item, root);
        return root;
    }
}
