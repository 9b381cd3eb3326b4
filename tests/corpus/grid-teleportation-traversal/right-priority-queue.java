class Solution {
    public int minMoves(String[] matrix) {
        int m = matrix.length, n = matrix[0].length();
        Map<Character, List<int[]>> portals = new HashMap<>();
        for (int r = 0; r < m; r++) {
            for (int c = 0; c < n; c++) {
                portals.computeIfAbsent(matrix[r].charAt(c), k -> new ArrayList<>()).add(new int[] {r, c});
            }
        }
        boolean[] used = new boolean[26];
        boolean[][] done = new boolean[m][n];
        PriorityQueue<int[]> heap = new PriorityQueue<>(Comparator.comparingInt(a -> a[2]));
        heap.add(new int[] {0, 0, 0});
        while (!heap.isEmpty()) {
            int[] top = heap.poll();
            int r = top[0], c = top[1], d = top[2];
            if (r < 0 || c < 0 || r >= m || c >= n || done[r][c]) continue;
            char ch = matrix[r].charAt(c);
            if (ch == '#') continue;
            if (r == m - 1 && c == n - 1) return d;
            done[r][c] = true;
            if (ch != '.' && !used[ch - 'A']) {
                used[ch - 'A'] = true;
                for (int[] p : portals.get(ch)) heap.add(new int[] {p[0], p[1], d});
            }
            heap.add(new int[] {r + 1, c, d + 1});
            heap.add(new int[] {r - 1, c, d + 1});
            heap.add(new int[] {r, c + 1, d + 1});
            heap.add(new int[] {r, c - 1, d + 1});
        }
        return -1;
    }
}
