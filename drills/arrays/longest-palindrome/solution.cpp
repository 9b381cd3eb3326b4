class Solution {
public:
    int longestPalindrome(string s) {
        array<int, 128> counts{};
        for (char letter : s) counts[letter]++;
        int length = 0;
        for (int count : counts) length += count - count % 2;
        return length < (int)s.size() ? length + 1 : length;
    }
};
