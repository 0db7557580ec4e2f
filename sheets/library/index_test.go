package library

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"muster/internal/check"
	"muster/sheets"
)

func listed(t *testing.T, dir string) string {
	t.Helper()
	files, _, err := reopen(t, dir).List()
	check.OK(t, err)
	var names []string
	for _, file := range files {
		names = append(names, file.Header.Name+" "+file.Header.Status.Key)
	}
	return strings.Join(names, ", ")
}

func TestAStaleDamagedOrMissingIndexGivesNoWrongAnswer(t *testing.T) {
	cache := t.TempDir()
	t.Setenv("XDG_CACHE_HOME", cache)
	lib := newLibrary(t)
	kim, lee := store(t, lib, "name=Kim st=80 mo=49"), store(t, lib, "name=Lee st=80 mo=49")
	want := func(names string) {
		t.Helper()
		if got := listed(t, lib.Dir()); got != names {
			t.Errorf("the library has %s, want %s", got, names)
		}
	}
	want("Kim fit, Lee fit")

	before, err := os.Stat(kim.Path)
	check.OK(t, err)
	write(t, kim.Path, strings.Replace(read(t, kim.Path), `"Kim"`, `"Max"`, 1))
	check.OK(t, os.Chtimes(kim.Path, before.ModTime(), before.ModTime()))
	check.OK(t, command(onAnotherComputer(t, lib.Dir()), lee.Path, "damage amount=5"))
	want("Lee wounded, Max fit")

	indexes, err := filepath.Glob(filepath.Join(cache, "muster", "index", "*"))
	if err != nil || len(indexes) != 1 {
		t.Fatalf("the indexes are %q (%v)", indexes, err)
	}
	good := read(t, indexes[0])
	for _, damaged := range []string{"", good[:len(good)/2], strings.ReplaceAll(good, "Max", "Rex")} {
		write(t, indexes[0], damaged)
		want("Lee wounded, Max fit")
		check.Text(t, read(t, indexes[0]), "Max")
	}
	check.OK(t, os.Remove(indexes[0]))
	check.OK(t, os.Remove(lee.Path))
	want("Max fit")
}

func TestAWorkspaceReadsASheetOnlyWhenItIsAskedFor(t *testing.T) {
	lib := newLibrary(t)
	store(t, lib, "name=Kim")
	lee := store(t, lib, "name=Lee")
	d := openDesk(t, lib)
	check.OK(t, d.Type(d.id, sheets.Edit{Key: "name", Text: "Zed"}))
	check.OK(t, d.Flush())
	headers := d.Headers(false)
	d.Workspace.mu.Lock()
	defer d.Workspace.mu.Unlock()
	if headers[0].Name != "Lee" || headers[1].Name != "Zed" || d.items[lee.Doc.ID()].loaded {
		t.Errorf("it lists %s and %s, or has read Lee", headers[0].Name, headers[1].Name)
	}
}
