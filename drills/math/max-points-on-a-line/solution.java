class Solution {
    public int maxPoints(int[][] points) {
        int best = 1;
        for (int i = 0; i < points.length; i++) {
            Map<List<Integer>, Integer> counts = new HashMap<>();
            for (int j = i + 1; j < points.length; j++) {
                int dx = points[j][0] - points[i][0], dy = points[j][1] - points[i][1];
                int divisor = gcd(Math.abs(dx), Math.abs(dy));
                // Opposite directions are the same line.
                if (dx < 0 || (dx == 0 && dy < 0)) divisor = -divisor;
                int count = counts.merge(List.of(dx / divisor, dy / divisor), 1, Integer::sum);
                best = Math.max(best, count + 1);
            }
        }
        return best;
    }

    private int gcd(int a, int b) {
        return b == 0 ? a : gcd(b, a % b);
    }
}
