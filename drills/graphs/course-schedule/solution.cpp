class Solution {
public:
    bool canFinish(int numCourses, vector<vector<int>>& prerequisites) {
        vector<vector<int>> unlocks(numCourses);
        vector<int> waiting(numCourses), order;
        for (const auto& pair : prerequisites) {
            unlocks[pair[1]].push_back(pair[0]);
            waiting[pair[0]]++;
        }
        for (int course = 0; course < numCourses; course++) {
            if (waiting[course] == 0) order.push_back(course);
        }
        for (size_t head = 0; head < order.size(); head++) {
            for (int next : unlocks[order[head]]) {
                if (--waiting[next] == 0) order.push_back(next);
            }
        }
        return (int)order.size() == numCourses;
    }
};
