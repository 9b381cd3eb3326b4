class Solution {
    public char[][] transposeLetters(char[][] grid) {
        char[][] turned = new char[grid[0].length][grid.length];
        for (int row = 0; row < grid.length; row++) {
            for (int column = 0; column < grid[0].length; column++) {
                turned[column][row] = grid[row][column];
            }
        }
        return turned;
    }
}
