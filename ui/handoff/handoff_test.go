package handoff

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"muster/internal/check"
)

func TestOneOfTheOpenWindowsTakesTheFiles(t *testing.T) {
	cache := t.TempDir()
	inbox, opened := In(cache, "library", ":0"), make(chan []string, 2)
	if inbox.Send([]string{"a"}, time.Minute) {
		t.Fatal("files were taken before any window opened")
	}
	var stops []func() error
	for range 2 {
		stop, err := inbox.Listen(func(files []string) { opened <- files })
		check.OK(t, err)
		stops = append(stops, stop)
	}
	relative, err := filepath.Abs("Nguyễn\n.muster")
	check.OK(t, err)
	if !inbox.Send([]string{"Nguyễn\n.muster", cache}, time.Minute) {
		t.Fatal("no window took the files")
	}
	if files := <-opened; !slices.Equal(files, []string{relative, cache}) {
		t.Errorf("the window got %q", files)
	}
	if In(cache, "library", ":1").Send([]string{"a"}, time.Minute) || In(cache, "other", ":0").Send([]string{"a"}, time.Minute) {
		t.Error("files went to another library's or display's window")
	}
	for _, stop := range stops {
		check.OK(t, stop())
	}
	if inbox.Send([]string{"a"}, time.Minute) || len(opened) > 0 {
		t.Error("files were taken twice, or after the windows closed")
	}
}

func TestARequestIsWithdrawnFromAWindowThatHangs(t *testing.T) {
	inbox := Inbox(t.TempDir())
	lock := inbox.lock()
	check.OK(t, lock.RLock())
	t.Cleanup(func() { check.OK(t, lock.Close()) })
	if inbox.Send([]string{"a"}, 50*time.Millisecond) {
		t.Error("the files count as taken")
	}
	if left, _ := os.ReadDir(string(inbox)); len(left) != 1 {
		t.Errorf("more than the lock is left: %v", left)
	}
}
