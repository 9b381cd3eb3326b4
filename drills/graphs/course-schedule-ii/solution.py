class Solution:
    def findOrder(self, numCourses: int, prerequisites: list[list[int]]) -> list[int]:
        unlocks = [[] for _ in range(numCourses)]
        waiting = [0] * numCourses
        for course, needed in prerequisites:
            unlocks[needed].append(course)
            waiting[course] += 1
        order = [course for course in range(numCourses) if waiting[course] == 0]
        taken = 0
        while taken < len(order):
            for course in unlocks[order[taken]]:
                waiting[course] -= 1
                if waiting[course] == 0:
                    order.append(course)
            taken += 1
        return order if len(order) == numCourses else []
