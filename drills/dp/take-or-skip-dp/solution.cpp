class Solution {
public:
    int countSeatings(vector<bool>& usable) {
        int take = 0, skip = 1;
        for (bool isUsable : usable) {
            int either = take + skip;
            take = isUsable ? skip : 0;
            skip = either;
        }
        return take + skip;
    }
};
