function canVisitAllRooms(rooms) {
  const seen = new Set([0]);
  // A set's iterator also reaches what is added while it runs, so the set is its own queue.
  for (const room of seen) {
    for (const key of rooms[room]) seen.add(key);
  }
  return seen.size === rooms.length;
}
