class Solution {
    private static final int[][] SIDES = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public List<List<Integer>> gridNeighbours(int rows, int cols, int row, int col) {
        List<List<Integer>> neighbours = new ArrayList<>();
        for (int[] side : SIDES) {
            int r = row + side[0], c = col + side[1];
            if (0 <= r && r < rows && 0 <= c && c < cols) neighbours.add(List.of(r, c));
        }
        return neighbours;
    }
}
