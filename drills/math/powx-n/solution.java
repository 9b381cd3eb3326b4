class Solution {
    public double myPow(double x, int n) {
        if (n < 0) x = 1 / x;
        double result = 1;
        for (long exponent = Math.abs((long) n); exponent > 0; exponent /= 2) {
            if (exponent % 2 == 1) result *= x;
            x *= x;
        }
        return result;
    }
}
