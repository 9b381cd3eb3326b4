class Solution {
public:
    int getSum(int a, int b) {
        while (b != 0) {
            // Before C++20, shifting a negative int left is undefined.
            unsigned carry = static_cast<unsigned>(a & b) << 1;
            a ^= b;
            b = carry;
        }
        return a;
    }
};
