class Solution {
public:
    int strStr(string haystack, string needle) {
        int n = haystack.size(), width = needle.size();
        for (int start = 0; start + width <= n; start++) {
            if (haystack.compare(start, width, needle) == 0) return start;
        }
        return -1;
    }
};
