class Solution {
public:
    vector<vector<string>> partition(string s) {
        int n = s.size();
        vector<vector<string>> startingAt(n), ways;
        for (int centre = 0; centre < n; centre++) {
            for (int right : {centre, centre + 1}) {
                for (int left = centre; left >= 0 && right < n && s[left] == s[right]; left--) {
                    startingAt[left].push_back(s.substr(left, right - left + 1));
                    right++;
                }
            }
        }
        vector<string> pieces;
        function<void(int)> cut = [&](int start) {
            if (start == n) {
                ways.push_back(pieces);
                return;
            }
            for (const string& piece : startingAt[start]) {
                pieces.push_back(piece);
                cut(start + piece.size());
                pieces.pop_back();
            }
        };
        cut(0);
        return ways;
    }
};
