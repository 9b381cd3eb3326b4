class Solution {
public:
    vector<int> findAnagrams(string s, string p) {
        array<int, 26> wanted{}, window{};
        for (char letter : p) wanted[letter - 'a']++;

        vector<int> starts;
        int width = p.size();
        for (int end = 0; end < (int)s.size(); end++) {
            window[s[end] - 'a']++;
            if (end >= width) window[s[end - width] - 'a']--;
            if (window == wanted) starts.push_back(end - width + 1);
        }
        return starts;
    }
};
