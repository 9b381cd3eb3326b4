class Solution {
public:
    int openLock(vector<string>& deadends, string target) {
        const int goal = stoi(target);
        bitset<10000> seen;
        for (const string& code : deadends) seen[stoi(code)] = true;
        if (seen[0]) return -1;

        seen[0] = true;
        queue<pair<int, int>> codes;
        codes.push({0, 0});
        while (!codes.empty()) {
            auto [code, turns] = codes.front();
            codes.pop();
            if (code == goal) return turns;
            for (int place : {1, 10, 100, 1000}) {
                int digit = code / place % 10;
                for (int turned : {(digit + 1) % 10, (digit + 9) % 10}) {
                    int next = code + (turned - digit) * place;
                    if (!seen[next]) {
                        seen[next] = true;
                        codes.push({next, turns + 1});
                    }
                }
            }
        }
        return -1;
    }
};
