class Solution {
    public int findCircleNum(int[][] isConnected) {
        int n = isConnected.length;
        int[] parent = new int[n];
        Arrays.setAll(parent, city -> city);

        int provinces = n;
        for (int i = 0; i < n; i++) {
            for (int j = i + 1; j < n; j++) {
                if (isConnected[i][j] == 0) continue;
                int a = find(parent, i), b = find(parent, j);
                if (a != b) {
                    parent[a] = b;
                    provinces--;
                }
            }
        }
        return provinces;
    }

    private int find(int[] parent, int city) {
        while (parent[city] != city) {
            parent[city] = parent[parent[city]];
            city = parent[city];
        }
        return city;
    }
}
