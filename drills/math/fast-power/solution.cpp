class Solution {
public:
    int powerMod(int base, int exponent, int modulus) {
        long long result = 1 % modulus, factor = base % modulus;
        for (; exponent > 0; exponent /= 2) {
            if (exponent % 2 == 1) result = result * factor % modulus;
            factor = factor * factor % modulus;
        }
        return result;
    }
};
