module.exports = (text, index) => text[index];
