class Solution {
    vector<int> values;
    mt19937 generator{random_device{}()};

public:
    Solution(vector<int>& values) : values(values) {}

    int pickValue() { return values[generator() % values.size()]; }
};
