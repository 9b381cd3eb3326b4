package harness

import "cmp"

// secret is the argument of this case that the solution never receives, and can only ask about.
var secret int

func isSecret(kind string) bool {
	return kind == "FirstBad" || kind == "Picked"
}

// IsBadVersion is given to a solution as `isBadVersion`.
func IsBadVersion(version int) bool {
	return version >= secret
}

// Guess is given to a solution as `guess`.
func Guess(num int) int {
	return cmp.Compare(secret, num)
}
