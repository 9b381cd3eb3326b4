# says = """You settle each day's job by that day's pay alone. A change can take several days \
#   to repay its fee."""
# block = "state-machine-dp"
# args = '[9, 0, 0, 0], [0, 2, 2, 2], 3'

class Solution:
    def bestPay(self, payA: list[int], payB: list[int], fee: int) -> int:
        is_in_a = payA[0] >= payB[0]
        total = 0
        for a, b in zip(payA, payB):
            stay, change = (a, b - fee) if is_in_a else (b, a - fee)
            if change > stay:
                is_in_a = not is_in_a
            total += max(stay, change)
        return total
