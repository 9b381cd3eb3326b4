// O(1.62^n): takes or skips each seat with no memo.
class Solution {
public:
    int countSeatings(vector<bool>& usable) {
        return countFrom(usable, 0);
    }

private:
    int countFrom(const vector<bool>& usable, size_t seat) {
        if (seat >= usable.size()) {
            return 1;
        }
        int ways = countFrom(usable, seat + 1);
        if (usable[seat]) {
            ways += countFrom(usable, seat + 2);
        }
        return ways;
    }
};
