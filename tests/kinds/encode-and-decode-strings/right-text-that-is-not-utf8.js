var encode = (strs) => strs.join("\ud800");
var decode = (s) => s.split("\ud800");
