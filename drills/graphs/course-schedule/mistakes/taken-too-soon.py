# says = """You take a course as soon as one of its prerequisites is done. It has to wait for all \
#   of them."""
# block = "topological-order"
# args = '3, [[1, 0], [1, 2], [2, 1]]'

class Solution:
    def canFinish(self, numCourses: int, prerequisites: list[list[int]]) -> bool:
        unlocks = [[] for _ in range(numCourses)]
        waiting = [0] * numCourses
        for course, needed in prerequisites:
            unlocks[needed].append(course)
            waiting[course] += 1
        ready = [course for course, count in enumerate(waiting) if count == 0]
        seen = set(ready)
        taken = 0
        while ready:
            taken += 1
            for course in unlocks[ready.pop()]:
                if course not in seen:
                    seen.add(course)
                    ready.append(course)
        return taken == numCourses
