class Solution {
public:
    void placeKth(vector<int>& nums, int k) {
        int first = 0, last = (int)nums.size() - 1;
        while (first < last) {
            int pivot = nums[first + rand() % (last - first + 1)];
            int low = first, read = first, high = last;
            while (read <= high) {
                if (nums[read] < pivot) swap(nums[low++], nums[read++]);
                else if (nums[read] > pivot) swap(nums[read], nums[high--]);
                else read++;
            }

            if (k < low) last = low - 1;
            else if (k > high) first = high + 1;
            else return;
        }
    }
};
