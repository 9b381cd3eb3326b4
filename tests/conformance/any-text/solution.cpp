class Solution {
public:
    vector<string> appendMark(vector<string> texts, char mark) {
        for (string& text : texts) text += mark;
        return texts;
    }
};
