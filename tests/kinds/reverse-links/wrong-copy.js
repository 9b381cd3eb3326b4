var reverseOnto = function (source, target) {
  for (; source; source = source.next) target = new ListNode(source.val, target);
  return target;
};
