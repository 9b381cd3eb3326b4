// says = "A product overflows before you take its remainder. How large can it get?"
// block = "fast-power"
// args = '9999999, 3, 10000000'

class Solution {
    public int powerMod(int base, int exponent, int modulus) {
        int result = 1 % modulus, factor = base % modulus;
        for (; exponent > 0; exponent /= 2) {
            if (exponent % 2 == 1) result = result * factor % modulus;
            factor = factor * factor % modulus;
        }
        return result;
    }
}
