class Solution {
public:
    int minFlips(int a, int b, int c) {
        int flips = 0;
        for (; (a | b | c) != 0; a >>= 1, b >>= 1, c >>= 1) {
            int ones = (a & 1) + (b & 1);
            if ((c & 1) == 0) flips += ones;
            else if (ones == 0) flips++;
        }
        return flips;
    }
};
