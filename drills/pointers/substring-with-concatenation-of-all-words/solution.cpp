class Solution {
public:
    vector<int> findSubstring(string s, vector<string>& words) {
        unordered_map<string, int> needed;
        for (const string& word : words) needed[word]++;
        int n = s.size(), width = words[0].size(), total = width * (int)words.size();
        vector<int> starts;
        for (int offset = 0; offset < width; offset++) {
            unordered_map<string, int> window;
            int left = offset;
            for (int end = offset + width; end <= n; end += width) {
                string word = s.substr(end - width, width);
                window[word]++;
                while (window[word] > needed[word]) {
                    window[s.substr(left, width)]--;
                    left += width;
                }
                if (end - left == total) starts.push_back(left);
            }
        }
        return starts;
    }
};
