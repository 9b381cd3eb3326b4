class Solution {
public:
    vector<int> powersOfTwo(int n) {
        vector<int> powers;
        for (; n != 0; n &= n - 1) powers.push_back(n & -n);
        return powers;
    }
};
