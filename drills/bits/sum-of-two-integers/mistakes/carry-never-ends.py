# says = """With a negative and a positive number your carry travels left without end. Your \
#   integers have no 32nd bit for it to fall off, unless you give them one."""
# block = "sum-of-two-integers"
# args = '-1, 1'

class Solution:
    def getSum(self, a: int, b: int) -> int:
        while b:
            a, b = a ^ b, (a & b) << 1
        return a
