# says = "You accept some numbers that end in 0. What happens to that digit when you reverse it?"
# block = "digit-loop"
# args = '10'

class Solution:
    def isPalindrome(self, x: int) -> bool:
        if x < 0:
            return False
        back = 0
        while x > back:
            back = back * 10 + x % 10
            x //= 10
        return x == back or x == back // 10
