//go:build race

package combattest

// AllRounds is false where Rounds cuts tests short. Only with all its rounds can a test expect to reach every case.
const AllRounds = false
