class Solution {
public:
    vector<int> bitOperations(int x, int i) {
        int mask = 1 << i;  // only bit i is set
        return {
            (x >> i) & 1,  // test: move bit i to bit 0, and keep only that
            x | mask,      // set
            x & ~mask,     // clear
            x ^ mask,      // flip
        };
    }
};
