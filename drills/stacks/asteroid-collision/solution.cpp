class Solution {
public:
    vector<int> asteroidCollision(vector<int>& asteroids) {
        vector<int> survivors;
        for (int asteroid : asteroids) {
            while (!survivors.empty() && 0 < survivors.back() && survivors.back() < -asteroid) {
                survivors.pop_back();
            }
            if (asteroid > 0 || survivors.empty() || survivors.back() < 0) {
                survivors.push_back(asteroid);
            } else if (survivors.back() == -asteroid) {
                survivors.pop_back();
            }
        }
        return survivors;
    }
};
