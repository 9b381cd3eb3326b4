// says = """Your answer is right on small grids and wrong on larger ones. It fits in 32 bits, but \
//   a product on the way does not."""
// block = "unique-paths"
// args = '17, 17'

class Solution {
    public int uniquePaths(int m, int n) {
        int paths = 1;
        for (int i = 1; i < m; i++) {
            paths = paths * (n - 1 + i) / i;
        }
        return paths;
    }
}
