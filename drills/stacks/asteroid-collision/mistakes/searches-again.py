# says = """You search from the start after each collision. Only those beside the gap are new \
#   neighbours."""
# block = "cancel-stack"

class Solution:
    def asteroidCollision(self, asteroids: list[int]) -> list[int]:
        i = 1
        while i < len(asteroids):
            left, right = asteroids[i - 1], asteroids[i]
            if left > 0 > right:
                if -right <= left:
                    del asteroids[i]
                if left <= -right:
                    del asteroids[i - 1]
                i = 1
            else:
                i += 1
        return asteroids
