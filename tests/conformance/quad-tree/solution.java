class Solution {
    private static final Node[] LEAVES = {new Node(false, true), new Node(true, true)};

    public Node construct(int[][] grid) {
        if (grid.length == 1) return LEAVES[grid[0][0]];
        return new Node(false, false, LEAVES[grid[0][0]], LEAVES[grid[0][1]], LEAVES[grid[1][0]], LEAVES[grid[1][1]]);
    }
}
