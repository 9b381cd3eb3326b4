class Solution {
public:
    int findMaximizedCapital(int k, int w, vector<int>& profits, vector<int>& capital) {
        const int n = profits.size();
        vector<pair<int, int>> projects;
        for (int i = 0; i < n; i++) projects.emplace_back(capital[i], profits[i]);
        sort(projects.begin(), projects.end());

        priority_queue<int> heap;
        for (int i = 0; k > 0; k--) {
            while (i < n && projects[i].first <= w) heap.push(projects[i++].second);
            if (heap.empty()) break;
            w += heap.top();
            heap.pop();
        }
        return w;
    }
};
