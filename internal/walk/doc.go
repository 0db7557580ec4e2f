// Package walk plays every game at random from fixed seeds, and writes down
// all that a user or a program can see at each step. Its test compares that
// with the fixtures in testdata.
//
// The fixtures are the answers of the first release, commit fa31108. They are
// never to be recorded again from later code: a difference is a change for
// users, and it is the code that must be mended.
//
// A fixture has a line for each step: the call, its title or refusal, and a
// short hash of each part of what was seen. A failure names the step and the
// parts. To see the difference itself, dump the walk in both trees:
//
//	old=$(mktemp -d)
//	git archive fa31108 | tar -x -C "$old"
//	cp -R internal/walk "$old/internal"
//	go test -C "$old" ./internal/walk -run Walk/recon -dump "$old/was"
//	go test ./internal/walk -run Walk/recon -dump "$old/is"
//	diff -U 20 -F '^====' "$old/was/recon.txt" "$old/is/recon.txt" | less
//
// For that to work, this package may use only what the first release exported.
// If the walk itself changes, delete the fixtures in such a copy of the first
// release, run the test there with -record, and bring them back.
package walk
