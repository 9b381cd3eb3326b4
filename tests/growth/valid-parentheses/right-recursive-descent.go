package main

var closerOf = map[byte]byte{'(': ')', '[': ']', '{': '}'}

// skipGroups drops the balanced groups at the front of s.
func skipGroups(s string) (string, bool) {
	for s != "" {
		closer, opens := closerOf[s[0]]
		if !opens {
			break
		}
		rest, ok := skipGroups(s[1:])
		if !ok || rest == "" || rest[0] != closer {
			return "", false
		}
		s = rest[1:]
	}
	return s, true
}

func isValid(s string) bool {
	if len(s)%2 == 1 {
		return false
	}
	rest, ok := skipGroups(s)
	return ok && rest == ""
}
