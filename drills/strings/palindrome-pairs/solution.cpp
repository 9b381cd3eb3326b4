class Solution {
    bool isPalindrome(const string& text) {
        return equal(text.begin(), text.end(), text.rbegin());
    }

public:
    vector<vector<int>> palindromePairs(vector<string>& words) {
        int n = words.size();
        unordered_map<string, int> index;
        for (int i = 0; i < n; i++) index[string(words[i].rbegin(), words[i].rend())] = i;
        vector<vector<int>> pairs;
        for (int i = 0; i < n; i++) {
            for (size_t cut = 0; cut <= words[i].size(); cut++) {
                string front = words[i].substr(0, cut), back = words[i].substr(cut);
                auto after = index.find(front), before = index.find(back);
                if (after != index.end() && after->second != i && isPalindrome(back)) {
                    pairs.push_back({i, after->second});
                }
                if (cut > 0 && before != index.end() && isPalindrome(front)) {
                    pairs.push_back({before->second, i});
                }
            }
        }
        return pairs;
    }
};
