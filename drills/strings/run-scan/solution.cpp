class Solution {
public:
    vector<vector<int>> findRuns(string s) {
        vector<vector<int>> runs;
        int n = s.size(), start = 0;
        while (start < n) {
            int end = start;
            while (end < n && s[end] == s[start]) end++;
            runs.push_back({start, end - start});
            start = end;
        }
        return runs;
    }
};
