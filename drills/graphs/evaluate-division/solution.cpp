class Solution {
    using Graph = unordered_map<string, vector<pair<string, double>>>;

    double divide(const Graph& graph, const string& start, const string& goal) {
        if (!graph.count(start) || !graph.count(goal)) return -1.0;
        vector<pair<string, double>> pending{{start, 1.0}};
        unordered_set<string> seen{start};
        while (!pending.empty()) {
            auto [name, product] = pending.back();
            pending.pop_back();
            if (name == goal) return product;
            for (const auto& [other, value] : graph.at(name)) {
                if (seen.insert(other).second) pending.emplace_back(other, product * value);
            }
        }
        return -1.0;
    }

public:
    vector<double> calcEquation(vector<vector<string>>& equations, vector<double>& values,
                                vector<vector<string>>& queries) {
        Graph graph;
        for (size_t i = 0; i < equations.size(); i++) {
            const string &a = equations[i][0], &b = equations[i][1];
            graph[a].emplace_back(b, values[i]);
            graph[b].emplace_back(a, 1 / values[i]);
        }
        vector<double> answers;
        for (const auto& query : queries) answers.push_back(divide(graph, query[0], query[1]));
        return answers;
    }
};
