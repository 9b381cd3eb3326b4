class Solution:
    def intToRoman(self, num: int) -> str:
        places = [
            ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"],
            ["", "X", "XX", "XXX", "XL", "L", "LX", "LXX", "LXXX", "XC"],
            ["", "C", "CC", "CCC", "CD", "D", "DC", "DCC", "DCCC", "CM"],
            ["", "M", "MM", "MMM"],
        ]
        parts = []
        for spellings in places:
            num, digit = divmod(num, 10)
            parts.append(spellings[digit])
        return "".join(reversed(parts))
