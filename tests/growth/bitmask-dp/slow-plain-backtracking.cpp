// O(n·n!): builds every assignment.
class Solution {
public:
    long long countAssignments(vector<vector<int>>& allowed) {
        vector<bool> taken(allowed.size(), false);
        return assign(allowed, 0, taken);
    }

private:
    long long assign(const vector<vector<int>>& allowed, int worker, vector<bool>& taken) {
        int n = allowed.size();
        if (worker == n) {
            return 1;
        }
        long long ways = 0;
        for (int job = 0; job < n; job++) {
            if (allowed[worker][job] && !taken[job]) {
                taken[job] = true;
                ways += assign(allowed, worker + 1, taken);
                taken[job] = false;
            }
        }
        return ways;
    }
};
