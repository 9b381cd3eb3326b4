class Solution {
public:
    bool canPlaceFlowers(vector<int>& flowerbed, int n) {
        int room = 0;
        int empty = 1;  // An imagined empty plot stands at each end.
        for (int plot : flowerbed) {
            if (plot == 0) {
                empty++;
            } else {
                room += (empty - 1) / 2;
                empty = 0;
            }
        }
        room += empty / 2;
        return room >= n;
    }
};
