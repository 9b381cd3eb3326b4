class Solution {
    public int fewestMoves(int start, int target, int modulus, int[] forbidden) {
        Set<Integer> seen = new HashSet<>();
        for (int x : forbidden) seen.add(x);
        if (!seen.add(start)) return -1;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {start, 0});
        while (!queue.isEmpty()) {
            int[] entry = queue.remove();
            int x = entry[0], moves = entry[1];
            if (x == target) return moves;
            for (int next : new int[] {2 * x % modulus, (3 * x + 1) % modulus}) {
                if (seen.add(next)) queue.add(new int[] {next, moves + 1});
            }
        }
        return -1;
    }
}
