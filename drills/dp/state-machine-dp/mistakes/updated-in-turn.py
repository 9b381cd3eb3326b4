# says = """One of your totals is built from a value that already includes today, so you are \
#   paid twice for one day."""
# block = "state-machine-dp"
# args = '[5], [5], 1'

class Solution:
    def bestPay(self, payA: list[int], payB: list[int], fee: int) -> int:
        in_a, in_b = 0, 0
        for a, b in zip(payA, payB):
            next_a = max(in_a, in_b - fee) + a
            next_b = max(in_b, next_a - fee) + b
            in_a, in_b = next_a, next_b
        return max(in_a, in_b)
