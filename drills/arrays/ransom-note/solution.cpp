class Solution {
public:
    bool canConstruct(string ransomNote, string magazine) {
        array<int, 26> stock{};
        for (char letter : magazine) stock[letter - 'a']++;
        for (char letter : ransomNote) {
            if (--stock[letter - 'a'] < 0) return false;
        }
        return true;
    }
};
