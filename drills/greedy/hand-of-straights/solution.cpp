class Solution {
public:
    bool isNStraightHand(vector<int>& hand, int groupSize) {
        map<int, int> counts;
        for (int card : hand) counts[card]++;
        for (auto [first, groups] : counts) {
            if (groups == 0) continue;
            for (int card = first; card < first + groupSize; card++) {
                if (counts[card] < groups) return false;
                counts[card] -= groups;
            }
        }
        return true;
    }
};
