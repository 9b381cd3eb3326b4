# says = "You search along the row for each senator to ban."
# block = "expiring-queue"

class Solution:
    def predictPartyVictory(self, senate: str) -> str:
        circle = list(senate)
        while True:
            opponents = (i for i, party in enumerate(circle) if party != circle[0])
            banned = next(opponents, None)
            if banned is None:
                return "Radiant" if circle[0] == "R" else "Dire"
            circle.pop(banned)
            circle.append(circle.pop(0))
