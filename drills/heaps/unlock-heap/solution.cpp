class Solution {
public:
    vector<int> bestJobs(vector<vector<int>>& jobs, int days) {
        sort(jobs.begin(), jobs.end());
        priority_queue<int> heap;
        vector<int> taken(days, -1);
        size_t opened = 0;
        for (int day = 0; day < days; day++) {
            while (opened < jobs.size() && jobs[opened][0] <= day) heap.push(jobs[opened++][1]);
            if (heap.empty()) continue;
            taken[day] = heap.top();
            heap.pop();
        }
        return taken;
    }
};
