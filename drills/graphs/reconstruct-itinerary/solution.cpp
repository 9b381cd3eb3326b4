class Solution {
public:
    vector<string> findItinerary(vector<vector<string>>& tickets) {
        sort(tickets.rbegin(), tickets.rend());
        unordered_map<string, vector<string>> flights;
        for (auto& ticket : tickets) flights[ticket[0]].push_back(ticket[1]);
        vector<string> stack{"JFK"}, trip;
        while (!stack.empty()) {
            auto& left = flights[stack.back()];
            if (!left.empty()) {
                stack.push_back(left.back());
                left.pop_back();
            } else {
                trip.push_back(stack.back());
                stack.pop_back();
            }
        }
        reverse(trip.begin(), trip.end());
        return trip;
    }
};
