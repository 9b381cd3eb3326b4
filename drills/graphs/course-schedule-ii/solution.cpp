class Solution {
public:
    vector<int> findOrder(int numCourses, vector<vector<int>>& prerequisites) {
        vector<vector<int>> unlocks(numCourses);
        vector<int> waiting(numCourses), order;
        for (auto& edge : prerequisites) {
            unlocks[edge[1]].push_back(edge[0]);
            waiting[edge[0]]++;
        }
        for (int course = 0; course < numCourses; course++) {
            if (waiting[course] == 0) order.push_back(course);
        }
        for (size_t taken = 0; taken < order.size(); taken++) {
            for (int course : unlocks[order[taken]]) {
                if (--waiting[course] == 0) order.push_back(course);
            }
        }
        if ((int)order.size() < numCourses) return {};
        return order;
    }
};
