class Solution {
public:
    vector<int> encodeKeys(string held, int k) {
        int mask = 0;
        for (char key : held) mask |= 1 << (key - 'a');
        int allKeys = (1 << k) - 1;
        return {mask, mask == allKeys};
    }
};
