# says = "You reject palindromes with an odd number of digits. Where does the middle one end up?"
# block = "palindrome-number"
# args = '121'

class Solution:
    def isPalindrome(self, x: int) -> bool:
        if x < 0 or (x % 10 == 0 and x != 0):
            return False
        back = 0
        while x > back:
            back = back * 10 + x % 10
            x //= 10
        return x == back
