# says = "You accept a negative number, but its minus sign is at one end only."
# block = "palindrome-number"
# args = '-11'

class Solution:
    def isPalindrome(self, x: int) -> bool:
        x = abs(x)
        if x % 10 == 0 and x != 0:
            return False
        back = 0
        while x > back:
            back = back * 10 + x % 10
            x //= 10
        return x == back or x == back // 10
