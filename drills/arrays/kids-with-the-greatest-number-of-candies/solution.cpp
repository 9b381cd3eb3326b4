class Solution {
public:
    vector<bool> kidsWithCandies(vector<int>& candies, int extraCandies) {
        int most = *max_element(candies.begin(), candies.end());
        vector<bool> answers;
        for (int count : candies) answers.push_back(count + extraCandies >= most);
        return answers;
    }
};
