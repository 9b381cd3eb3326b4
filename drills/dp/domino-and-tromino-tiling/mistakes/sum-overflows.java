// says = """Your answer is right on short boards and wrong on long ones. A sum passes 32 bits \
//   before it is reduced."""
// block = "domino-and-tromino-tiling"
// args = '60'

class Solution {
    public int numTilings(int n) {
        final int MOD = 1_000_000_007;
        // `gap` counts the boards that lack their top right cell. As many lack the bottom one.
        int shorter = 1, full = 1, gap = 0;
        for (int width = 2; width <= n; width++) {
            int next = (full + shorter + 2 * gap) % MOD;
            gap = (gap + shorter) % MOD;
            shorter = full;
            full = next;
        }
        return full;
    }
}
