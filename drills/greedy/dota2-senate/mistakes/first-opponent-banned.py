# says = "You ban the leftmost opponent, who may already have acted in this round."
# block = "dota2-senate"
# args = '"DRRDRDRDRDDRDRDR"'

class Solution:
    def predictPartyVictory(self, senate: str) -> str:
        seats = list(senate)
        while "R" in seats and "D" in seats:
            for party in seats:
                opponent = {"R": "D", "D": "R"}.get(party)
                if opponent in seats:
                    seats[seats.index(opponent)] = "-"
        return "Radiant" if "R" in seats else "Dire"
