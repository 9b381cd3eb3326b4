# says = "You pay the fee both to buy and to sell. It is due once for the two together."
# block = "best-time-to-buy-and-sell-stock-with-transaction-fee"
# args = '[1,9], 2'

class Solution:
    def maxProfit(self, prices: list[int], fee: int) -> int:
        holding, free = -prices[0] - fee, 0
        for price in prices:
            holding = max(holding, free - price - fee)
            free = max(free, holding + price - fee)
        return free
