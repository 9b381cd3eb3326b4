class Solution:
    def isPalindrome(self, x: int) -> bool:
        rest, back = x, 0
        while rest > 0:
            back = back * 10 + rest % 10
            rest //= 10
        return back == x
