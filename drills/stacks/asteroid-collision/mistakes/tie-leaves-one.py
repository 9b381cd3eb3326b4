# says = "When two of the same size meet, one of them survives in your code."
# block = "asteroid-collision"
# args = '[4, -4]'

class Solution:
    def asteroidCollision(self, asteroids: list[int]) -> list[int]:
        survivors = []
        for asteroid in asteroids:
            while survivors and 0 < survivors[-1] < -asteroid:
                survivors.pop()
            if asteroid > 0 or not survivors or survivors[-1] < 0:
                survivors.append(asteroid)
        return survivors
