class Solution {
public:
    string reverseVowels(string s) {
        const string vowels = "aeiouAEIOU";
        int left = 0, right = (int)s.size() - 1;
        while (left < right) {
            if (vowels.find(s[left]) == string::npos) {
                left++;
            } else if (vowels.find(s[right]) == string::npos) {
                right--;
            } else {
                swap(s[left++], s[right--]);
            }
        }
        return s;
    }
};
