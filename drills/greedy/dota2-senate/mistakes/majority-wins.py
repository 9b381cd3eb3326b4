# says = "The larger party can lose, if the other acts first."
# block = "dota2-senate"
# args = '"DDRRR"'

class Solution:
    def predictPartyVictory(self, senate: str) -> str:
        lead = senate.count("R") - senate.count("D")
        return "Radiant" if lead > 0 or (lead == 0 and senate[0] == "R") else "Dire"
