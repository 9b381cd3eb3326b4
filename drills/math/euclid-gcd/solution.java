class Solution {
    public int[] lowestTerms(int a, int b) {
        int x = Math.abs(a), y = Math.abs(b);
        while (y != 0) {
            int rest = x % y;
            x = y;
            y = rest;
        }
        if (a < 0 || (a == 0 && b < 0)) x = -x;
        return new int[] {a / x, b / x};
    }
}
