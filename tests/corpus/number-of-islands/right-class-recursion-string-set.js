class Solution {
    numIslands(grid) {
        this.seen = new Set();
        let count = 0;
        for (let r = 0; r < grid.length; r++) {
            for (let c = 0; c < grid[0].length; c++) {
                if (this.explore(grid, r, c)) count++;
            }
        }
        return count;
    }

    explore(grid, r, c) {
        const key = `${r},${c}`;
        if (grid[r]?.[c] !== "1" || this.seen.has(key)) return false;
        this.seen.add(key);
        this.explore(grid, r + 1, c);
        this.explore(grid, r - 1, c);
        this.explore(grid, r, c + 1);
        this.explore(grid, r, c - 1);
        return true;
    }
}
