# says = "The last number is never used. What tells your code that a number is complete?"
# block = "expression-stack"
# args = '"1+2"'

class Solution:
    def calculate(self, s: str) -> int:
        terms = []
        number, operator = 0, "+"
        for char in s:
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
                    terms[-1] = int(terms[-1] / number)
                number, operator = 0, char
        return sum(terms)
