class Solution:
    def decodeString(self, s: str) -> str:
        unread = iter(s)

        def decode() -> str:
            parts, count = [], 0
            for char in unread:
                if char.isdigit():
                    count = count * 10 + int(char)
                elif char == "[":
                    parts.append(decode() * count)
                    count = 0
                elif char == "]":
                    break
                else:
                    parts.append(char)
            return "".join(parts)

        return decode()
