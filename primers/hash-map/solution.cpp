class Solution {
public:
    vector<int> visitTotals(vector<int>& badges) {
        unordered_map<int, int> entered;  // a map from badge to minute
        unordered_set<int> seen;  // a set of badges
        int total = 0;
        for (int minute = 0; minute < (int)badges.size(); minute++) {
            int badge = badges[minute];
            seen.insert(badge);  // add to the set
            if (entered.count(badge)) {  // is the key there?
                total += minute - entered[badge];  // get its value
                entered.erase(badge);  // remove the key
            } else {
                entered[badge] = minute;  // store a value
            }
        }
        return {total, (int)seen.size()};
    }
};
