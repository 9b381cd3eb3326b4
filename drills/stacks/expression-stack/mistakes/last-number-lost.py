# says = "The last number is never used. What tells your code that a number is complete?"
# block = "expression-stack"
# args = '"1+2"'

class Solution:
    def evaluate(self, s: str) -> int:
        terms = []
        number, operator = 0, "+"
        for char in s:
            if char.isdigit():
                number = number * 10 + int(char)
            else:
                if operator == "+":
                    terms.append(number)
                else:
                    terms[-1] *= number
                number, operator = 0, char
        return sum(terms)
