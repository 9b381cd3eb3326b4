var Solution = function(values) {
    this.values = values;
};

Solution.prototype.pickValue = function() {
    return this.values[Math.floor(Math.random() * this.values.length)];
};
