class Solution {
public:
    int carFleet(int target, vector<int>& position, vector<int>& speed) {
        vector<pair<int, int>> cars;
        for (size_t i = 0; i < position.size(); i++) cars.push_back({position[i], speed[i]});
        sort(cars.rbegin(), cars.rend());
        int fleets = 0;
        double latest = 0;
        for (auto [start, pace] : cars) {
            double time = double(target - start) / pace;
            if (time > latest) {
                fleets++;
                latest = time;
            }
        }
        return fleets;
    }
};
