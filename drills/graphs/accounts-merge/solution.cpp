class Solution {
public:
    vector<vector<string>> accountsMerge(vector<vector<string>>& accounts) {
        vector<int> parent(accounts.size());
        iota(parent.begin(), parent.end(), 0);
        auto find = [&](int node) {
            while (parent[node] != node) node = parent[node] = parent[parent[node]];
            return node;
        };
        unordered_map<string, int> owner;
        for (int i = 0; i < (int)accounts.size(); i++) {
            for (size_t j = 1; j < accounts[i].size(); j++) {
                int first = owner.emplace(accounts[i][j], i).first->second;
                parent[find(i)] = find(first);
            }
        }

        unordered_map<int, vector<string>> groups;
        for (auto& [email, i] : owner) groups[find(i)].push_back(email);
        vector<vector<string>> people;
        for (auto& [root, emails] : groups) {
            sort(emails.begin(), emails.end());
            emails.insert(emails.begin(), accounts[root][0]);
            people.push_back(emails);
        }
        return people;
    }
};
