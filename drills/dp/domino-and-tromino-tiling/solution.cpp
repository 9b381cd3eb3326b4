class Solution {
public:
    int numTilings(int n) {
        const int MOD = 1'000'000'007;
        // `gap` counts the boards that lack their top right cell. As many lack the bottom one.
        long long shorter = 1, full = 1, gap = 0;
        for (int width = 2; width <= n; width++) {
            long long next = (full + shorter + 2 * gap) % MOD;
            gap = (gap + shorter) % MOD;
            shorter = full;
            full = next;
        }
        return full;
    }
};
