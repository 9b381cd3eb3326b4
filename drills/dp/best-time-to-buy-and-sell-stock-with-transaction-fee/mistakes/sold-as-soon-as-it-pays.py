# says = "You sell as soon as a sale covers the fee. Waiting can earn more."
# block = "state-machine-dp"
# args = '[1,4,9], 2'

class Solution:
    def maxProfit(self, prices: list[int], fee: int) -> int:
        profit, paid = 0, prices[0]
        for price in prices:
            if price < paid:
                paid = price
            elif price - paid > fee:
                profit += price - paid - fee
                paid = price
        return profit
