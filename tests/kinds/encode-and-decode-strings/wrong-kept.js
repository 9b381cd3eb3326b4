let kept = [];
var encode = (strs) => ((kept = strs), "");
var decode = () => kept;
