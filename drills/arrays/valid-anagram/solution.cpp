class Solution {
public:
    bool isAnagram(string s, string t) {
        array<int, 26> counts{};
        for (char letter : s) counts[letter - 'a']++;
        for (char letter : t) counts[letter - 'a']--;
        return all_of(counts.begin(), counts.end(), [](int count) { return count == 0; });
    }
};
