# says = """A subtracted quotient comes out one too low. Which way does your division round a \
#   negative value?"""
# block = "basic-calculator-ii"
# args = '"5-3/2"'

class Solution:
    def calculate(self, s: str) -> int:
        terms = []
        number, operator = 0, "+"
        for char in s + "+":
            if char.isdigit():
                number = number * 10 + int(char)
            elif char != " ":
                if operator == "+":
                    terms.append(number)
                elif operator == "-":
                    terms.append(-number)
                elif operator == "*":
                    terms[-1] *= number
                else:
                    terms[-1] = terms[-1] // number
                number, operator = 0, char
        return sum(terms)
