package fight

// Rest is a pause between two fights. Its zero value gives back all that was lost.
type Rest struct {
	// UpTo is the most that each fighter regains, by the id of a track or of a lasting condition.
	// Once it names any, those that it leaves out are not regained.
	UpTo map[string]int
}
