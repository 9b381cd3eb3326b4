class Solution {
public:
    vector<vector<string>> suggestedProducts(vector<string>& products, string searchWord) {
        sort(products.begin(), products.end());
        vector<vector<string>> suggestions;
        string prefix;
        for (char letter : searchWord) {
            prefix += letter;
            vector<string> matches;
            auto it = lower_bound(products.begin(), products.end(), prefix);
            for (; it != products.end() && matches.size() < 3; ++it) {
                if (it->compare(0, prefix.size(), prefix) != 0) break;
                matches.push_back(*it);
            }
            suggestions.push_back(std::move(matches));
        }
        return suggestions;
    }
};
