class DetectSquares {
    static constexpr int SIDE = 1001;
    unordered_map<int, int> copies;  // The key of (x, y) is x * SIDE + y.

    int copiesAt(int x, int y) {
        auto found = copies.find(x * SIDE + y);
        return found == copies.end() ? 0 : found->second;
    }

public:
    void add(vector<int> point) { copies[point[0] * SIDE + point[1]]++; }

    int count(vector<int> point) {
        int x = point[0], y = point[1], total = 0;
        for (auto [key, opposite] : copies) {
            int a = key / SIDE, b = key % SIDE;
            if (a != x && abs(a - x) == abs(b - y)) {
                total += opposite * copiesAt(x, b) * copiesAt(a, y);
            }
        }
        return total;
    }
};
