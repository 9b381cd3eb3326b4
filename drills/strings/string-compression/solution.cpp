class Solution {
public:
    int compress(vector<char>& chars) {
        int n = chars.size(), write = 0, start = 0;
        while (start < n) {
            int end = start;
            while (end < n && chars[end] == chars[start]) end++;
            chars[write++] = chars[start];
            if (end - start > 1) {
                for (char digit : to_string(end - start)) chars[write++] = digit;
            }
            start = end;
        }
        return write;
    }
};
