class Solution {
public:
    int minMutation(string startGene, string endGene, vector<string>& bank) {
        unordered_set<string> unseen(bank.begin(), bank.end());
        unseen.erase(startGene);
        queue<pair<string, int>> frontier;
        frontier.emplace(startGene, 0);
        while (!frontier.empty()) {
            auto [gene, count] = frontier.front();
            frontier.pop();
            if (gene == endGene) return count;
            for (size_t i = 0; i < gene.size(); i++) {
                string mutated = gene;
                for (char letter : {'A', 'C', 'G', 'T'}) {
                    mutated[i] = letter;
                    if (unseen.erase(mutated)) frontier.emplace(mutated, count + 1);
                }
            }
        }
        return -1;
    }
};
