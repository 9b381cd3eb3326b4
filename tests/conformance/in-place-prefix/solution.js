var dropSpaces = function(chars) {
    chars.splice(0, chars.length, ...chars.filter((letter) => letter !== " "));
    return chars.length;
};
