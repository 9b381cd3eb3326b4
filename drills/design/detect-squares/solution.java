class DetectSquares {
    private record Point(int x, int y) {}

    private final Map<Point, Integer> copies = new HashMap<>();

    public void add(int[] point) {
        copies.merge(new Point(point[0], point[1]), 1, Integer::sum);
    }

    public int count(int[] point) {
        int x = point[0], y = point[1], total = 0;
        for (Point opposite : copies.keySet()) {
            int a = opposite.x, b = opposite.y;
            if (a != x && Math.abs(a - x) == Math.abs(b - y)) {
                total += copiesAt(a, b) * copiesAt(x, b) * copiesAt(a, y);
            }
        }
        return total;
    }

    private int copiesAt(int x, int y) {
        return copies.getOrDefault(new Point(x, y), 0);
    }
}
