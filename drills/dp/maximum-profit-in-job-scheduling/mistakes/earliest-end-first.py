# says = """You take every job that fits, as if the aim were the most jobs. One job can pay \
#   more than several."""
# block = "take-or-skip-dp"
# args = '[1, 1], [2, 3], [1, 9]'

class Solution:
    def jobScheduling(self, startTime: list[int], endTime: list[int], profit: list[int]) -> int:
        total = time = 0
        for end, start, pay in sorted(zip(endTime, startTime, profit)):
            if start >= time:
                total, time = total + pay, end
        return total
