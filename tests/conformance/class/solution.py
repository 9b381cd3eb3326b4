class RunningLog:
    def __init__(self, label, first):
        self.label, self.values = label, [first]

    def addAll(self, values):
        self.values += values

    def findMean(self):
        return sum(self.values) / len(self.values)

    def lastValues(self, count):
        return self.values[len(self.values) - count :]

    def hasLabel(self, label):
        return label == self.label
