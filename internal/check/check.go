// Package check holds the few assertions that tests share.
package check

import (
	"flag"
	"os"
	"strings"
	"testing"

	_ "pgregory.net/rapid" // registers its flags
)

// Property tests are seeded, so that a run can be repeated. -rapid.seed=0 explores.
func init() {
	if err := flag.Set("rapid.seed", "1967"); err != nil {
		panic(err)
	}
}

// OK stops the test at an error.
func OK(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Error checks that there is an error, and that it mentions each of the words.
func Error(t testing.TB, err error, words ...string) {
	t.Helper()
	if err == nil {
		t.Fatalf("got no error, want one that mentions %q", words)
	}
	Text(t, err.Error(), words...)
}

// Text checks that text has each of the words in it.
func Text(t testing.TB, text string, words ...string) {
	t.Helper()
	for _, word := range words {
		if !strings.Contains(text, word) {
			t.Errorf("%q does not mention %q", text, word)
		}
	}
}

// RunWithOwnCache runs a package's tests with a cache folder of their own, so that the indexes of
// their libraries are not left in the user's.
func RunWithOwnCache(m *testing.M) {
	dir, err := os.MkdirTemp("", "muster-cache-")
	if err == nil {
		err = os.Setenv("XDG_CACHE_HOME", dir)
	}
	if err != nil {
		panic(err)
	}
	m.Run()
	if err := os.RemoveAll(dir); err != nil {
		panic(err)
	}
}
