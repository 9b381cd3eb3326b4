class Solution {
public:
    string alienOrder(vector<string>& words) {
        unordered_map<char, int> waiting;
        unordered_map<char, string> after;
        for (const string& word : words) {
            for (char letter : word) waiting[letter] = 0;
        }
        for (size_t i = 1; i < words.size(); i++) {
            const string &first = words[i - 1], &second = words[i];
            auto [a, b] = mismatch(first.begin(), first.end(), second.begin(), second.end());
            if (a == first.end()) continue;
            if (b == second.end()) return "";
            after[*a] += *b;
            waiting[*b]++;
        }
        string order;
        for (auto [letter, count] : waiting) {
            if (count == 0) order += letter;
        }
        for (size_t head = 0; head < order.size(); head++) {
            for (char next : after[order[head]]) {
                if (--waiting[next] == 0) order += next;
            }
        }
        return order.size() == waiting.size() ? order : "";
    }
};
