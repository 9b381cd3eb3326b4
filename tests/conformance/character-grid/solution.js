class Solution {
    transposeLetters(grid) {
        return grid[0].map((_, column) => grid.map((row) => row[column]));
    }
}
