class Solution {
public:
    vector<int> sharedValues(vector<int>& first, vector<int>& second) {
        vector<int> shared;
        size_t i = 0, j = 0;
        while (i < first.size() && j < second.size()) {
            if (first[i] < second[j]) {
                i++;
            } else if (first[i] > second[j]) {
                j++;
            } else {
                shared.push_back(first[i]);
                i++;
                j++;
            }
        }
        return shared;
    }
};
