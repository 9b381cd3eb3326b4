var RunningLog = function (label, first) {
    this.label = label;
    this.values = [first];
};

RunningLog.prototype.addAll = function (values) {
    return this.values.push(...values);
};

RunningLog.prototype.findMean = function () {
    return _.sum(this.values) / this.values.length;
};

RunningLog.prototype.lastValues = function (count) {
    return this.values.slice(this.values.length - count);
};

RunningLog.prototype.hasLabel = function (label) {
    return label === this.label;
};
