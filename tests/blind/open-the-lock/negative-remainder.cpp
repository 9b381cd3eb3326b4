class Solution {
public:
    int openLock(vector<string>& deadends, string target) {
        unordered_set<string> seen(deadends.begin(), deadends.end());
        if (!seen.insert("0000").second) return -1;
        queue<pair<string, int>> q;
        q.push({"0000", 0});
        while (!q.empty()) {
            auto [code, turns] = q.front();
            q.pop();
            if (code == target) return turns;
            for (int i = 0; i < 4; i++) {
                for (int step : {1, -1}) {
                    string turned = code;
                    turned[i] = '0' + (code[i] - '0' + step) % 10;
                    if (seen.insert(turned).second) q.push({turned, turns + 1});
                }
            }
        }
        return -1;
    }
};
