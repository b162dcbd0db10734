package combattest

// Rounds is how often a seeded test should repeat: n times, or a quarter of that under the race detector,
// which slows such tests about tenfold and learns little from more of the same.
func Rounds(n int) int {
	if AllRounds {
		return n
	}
	return (n + 3) / 4
}
