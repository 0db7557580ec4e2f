// Package walk guards one promise: an old call on an old sheet uses the same
// dice and gives the same numbers. It plays every game at random from fixed
// seeds, and its test compares each step with the first release, commit fa31108.
//
// It compares whether a call is refused, the dice, the result's facts, the hits
// that follow, the odds, the sheet's values, and a session's order, round, clock
// and members. It is blind to wording and to all that has been added since,
// because it knows only what is in testdata/GAME:
//
//	sheets.txt       the sheets that it starts from, as the first release wrote them
//	vocabulary.txt   that release's actions, arguments, options, cells, lists and facts
//	steps.txt        a line for each step: a short hash of each part, the call and its answer
//
// A difference is a change for users, and it is the code that must be mended.
// The exception is a result that the first release had wrong. Add that to the
// list in corrected.go, so that the walk steers clear of it, and record again:
//
//	scripts/record-walk.sh
//
// The script records in a copy of the first release, never in later code. So
// this package may use only what that release exported.
//
// A failure names the step and the parts that differ. To see the difference
// itself, have the script write out the whole walk in both trees:
//
//	scripts/record-walk.sh --diff recon | less
package walk
