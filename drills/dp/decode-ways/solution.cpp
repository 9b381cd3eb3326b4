class Solution {
public:
    int numDecodings(string s) {
        int n = s.size();
        vector<int> ways(n + 1);
        ways[0] = 1;
        for (int i = 1; i <= n; i++) {
            if (s[i - 1] != '0') ways[i] += ways[i - 1];
            int lastTwo = i >= 2 ? stoi(s.substr(i - 2, 2)) : 0;
            if (10 <= lastTwo && lastTwo <= 26) ways[i] += ways[i - 2];
        }
        return ways[n];
    }
};
