# O(V·E): goes through all the pairs for each finished course.
from collections import deque


class Solution:
    def canFinish(self, numCourses: int, prerequisites: list[list[int]]) -> bool:
        waiting = [0] * numCourses
        for course, _ in prerequisites:
            waiting[course] += 1
        ready = deque(course for course in range(numCourses) if waiting[course] == 0)
        finished = 0
        while ready:
            done = ready.popleft()
            finished += 1
            for course, needed in prerequisites:
                if needed == done:
                    waiting[course] -= 1
                    if waiting[course] == 0:
                        ready.append(course)
        return finished == numCourses
