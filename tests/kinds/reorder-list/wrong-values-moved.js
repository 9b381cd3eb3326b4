var reorderList = function (head) {
  const values = [];
  for (let node = head; node; node = node.next) values.push(node.val);
  for (let node = head, at = 0; node; node = node.next, at++) {
    node.val = at % 2 ? values[values.length - (at + 1) / 2] : values[at / 2];
  }
};
