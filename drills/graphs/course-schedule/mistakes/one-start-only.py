# says = "You start from a single course, but several may have no prerequisites."
# block = "topological-order"
# args = '2, []'

class Solution:
    def canFinish(self, numCourses: int, prerequisites: list[list[int]]) -> bool:
        unlocks = [[] for _ in range(numCourses)]
        waiting = [0] * numCourses
        for course, needed in prerequisites:
            unlocks[needed].append(course)
            waiting[course] += 1
        ready = [waiting.index(0)] if 0 in waiting else []
        taken = 0
        while ready:
            taken += 1
            for course in unlocks[ready.pop()]:
                waiting[course] -= 1
                if waiting[course] == 0:
                    ready.append(course)
        return taken == numCourses
