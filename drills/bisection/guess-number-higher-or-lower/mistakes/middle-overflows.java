// says = "The sum of the two ends overflows a 32-bit integer when `n` is large."
// block = "lower-bound"
// args = '2147483647, 2147483647'

class Solution extends GuessGame {
    public int guessNumber(int n) {
        int low = 1, high = n;
        while (low < high) {
            int mid = (low + high) / 2;
            int reply = guess(mid);
            if (reply == 0) return mid;
            if (reply < 0) high = mid - 1;
            else low = mid + 1;
        }
        return low;
    }
}
