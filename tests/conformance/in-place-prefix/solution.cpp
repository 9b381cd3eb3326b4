class Solution {
public:
    int dropSpaces(vector<char>& chars) {
        chars.erase(remove(chars.begin(), chars.end(), ' '), chars.end());
        return chars.size();
    }
};
