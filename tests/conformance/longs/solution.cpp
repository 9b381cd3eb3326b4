class Solution {
public:
    vector<long long> addToEach(vector<long long>& values, long long step) {
        for (long long& value : values) value += step;
        return values;
    }
};
