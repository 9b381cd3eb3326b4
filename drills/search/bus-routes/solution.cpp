class Solution {
public:
    int numBusesToDestination(vector<vector<int>>& routes, int source, int target) {
        unordered_map<int, vector<int>> busesAt;
        for (int bus = 0; bus < (int)routes.size(); bus++) {
            for (int stop : routes[bus]) busesAt[stop].push_back(bus);
        }

        vector<bool> boarded(routes.size());
        unordered_map<int, int> rides{{source, 0}};
        queue<int> frontier;
        frontier.push(source);
        while (!frontier.empty()) {
            int stop = frontier.front(), count = rides[stop];
            frontier.pop();
            if (stop == target) return count;
            for (int bus : busesAt[stop]) {
                if (boarded[bus]) continue;
                boarded[bus] = true;
                for (int other : routes[bus]) {
                    if (rides.emplace(other, count + 1).second) frontier.push(other);
                }
            }
        }
        return -1;
    }
};
