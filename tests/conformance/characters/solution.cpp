class Solution {
public:
    char letterAt(string_view text, uint32_t index) {
        return text[index];
    }
};
