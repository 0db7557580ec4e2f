package library

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"muster/internal/disk"
	"muster/internal/index"
	"muster/internal/lineage"
	"muster/sheets"
)

// A stock is the library's files at one moment, sorted out by id.
type stock struct {
	// inUse has each sheet's own file, which may be one that cannot be read just now.
	inUse map[string]*index.File
	// copies have the id of a sheet, but are not its file. They wait to be merged or dropped.
	copies  []*index.File
	damaged []*index.File
	// guessed is set if no history said which of two files with one id is in use.
	guessed bool
	// littered is set if there are temporary files, which a kill may have left.
	littered bool
}

// A survey says how to take stock.
type survey struct {
	// described asks for summaries and statuses that are up to date, as well as names and ids.
	described bool
	// passOver has the paths of copies that may not take the place of a missing file.
	passOver map[string]bool
}

// takeStock is for a reader, who does not hold the lock. If logs or histories
// are out of step with the files, it mends that too, unless it cannot write.
func (l *Library) takeStock(how survey) (stock, error) {
	const patience = 2 * time.Second
	defer l.saveIndex()
	found, err := l.look(how)
	// A guess is made again under the lock, since a writer may have been moving the history that decides it.
	if err != nil || !found.guessed && !l.needsMending(found) {
		return found, err
	}
	// What cannot be mended now is left to the next writer, who reports why.
	_ = l.folder().Locked(patience, func() error {
		mended, err := l.takeStockLocked(how)
		if err == nil {
			found = mended
		}
		return err
	})
	return found, nil
}

// takeStockLocked is takeStock for the holder of the lock.
func (l *Library) takeStockLocked(how survey) (stock, error) {
	found, err := l.look(how)
	if err != nil || !l.needsMending(found) {
		return found, err
	}
	if err := l.mend(found); err != nil {
		return found, err
	}
	return l.look(how)
}

func (l *Library) look(how survey) (stock, error) { return l.lookThrough(l.listFiles, how) }

// lookThrough goes round again if a file is renamed after it was listed. Otherwise that file
// would seem to be gone, and a copy would take its place.
func (l *Library) lookThrough(list func() ([]string, bool, error), how survey) (stock, error) {
	const mostTries = 5
	paths, littered, err := list()
	for try := 1; err == nil; try++ {
		found := stock{littered: littered}
		files := l.index.Look(paths, index.Book{Sum: l.bookSum(), Matters: how.described})
		l.sortOut(&found, files, how)
		if len(files) == len(paths) && len(found.copies) == 0 || try == mostTries {
			return found, nil
		}
		before := paths
		paths, littered, err = list()
		if err == nil && len(files) == len(before) && slices.Equal(paths, before) {
			return found, nil
		}
	}
	return stock{}, err
}

// listFiles returns the paths of the sheets' files, and whether there are temporary files among them.
func (l *Library) listFiles() (paths []string, littered bool, err error) {
	for _, dir := range []string{l.dir, l.sheetsFolder(true), filepath.Join(l.dir, copiesFolder)} {
		names, err := disk.Names(dir)
		if err != nil {
			return nil, false, err
		}
		for _, name := range names {
			if isSheetFile(name) {
				paths = append(paths, dir+string(filepath.Separator)+name)
			}
			littered = littered || disk.IsTemporary(name)
		}
	}
	return paths, littered, nil
}

func isSheetFile(name string) bool {
	return strings.EqualFold(filepath.Ext(name), sheets.Extension) && name[0] != '.'
}

// sortOut gives each id to one file.
func (l *Library) sortOut(found *stock, files []*index.File, how survey) {
	found.inUse = make(map[string]*index.File, len(files))
	waiting := filepath.Join(l.dir, copiesFolder) + string(filepath.Separator)
	for _, file := range files {
		var id string
		if file.Header != nil {
			id = file.Header.ID
		} else {
			// A file that is half written keeps its place, or a copy would take it meanwhile.
			found.damaged, id = append(found.damaged, file), l.ownerOf(l.historyOf(file.Path))
		}
		loser := file
		if id != "" && !how.passOver[file.Path] && !strings.HasPrefix(file.Path, waiting) {
			loser = l.claim(found, id, file)
		}
		if loser != nil && loser.Header != nil {
			found.copies = append(found.copies, loser)
		}
	}
	byPath := func(a, b *index.File) int { return strings.Compare(a.Path, b.Path) }
	slices.SortFunc(found.copies, byPath)
	slices.SortFunc(found.damaged, byPath)
}

// claim gives an id to a file, unless another has a better claim. It returns the one that loses, if any.
func (l *Library) claim(found *stock, id string, file *index.File) (loser *index.File) {
	holder := found.inUse[id]
	if holder != nil {
		order := l.compareClaims(id, holder.Path, file.Path)
		if order == 0 {
			order, found.guessed = l.guessClaims(id, holder.Path, file.Path), true
		}
		if order < 0 {
			return file
		}
	}
	found.inUse[id] = file
	return holder
}

// compareClaims puts first the file that is in use: the one that Muster saved last, which its history
// tells. That holds on every computer and with no index, whatever dates a sync tool gives the files.
func (l *Library) compareClaims(id, a, b string) int {
	if l.isTrashed(a) != l.isTrashed(b) {
		if l.isTrashed(a) {
			return 1
		}
		return -1
	}
	return l.lastSaved(id, b).Compare(l.lastSaved(id, a))
}

// guessClaims is for two files of which neither has the history. If the one in use has been renamed,
// it is the nearer to the last version. If Muster has saved neither, a copy has the longer name.
func (l *Library) guessClaims(id, a, b string) int {
	versions := l.strayVersions(id)
	return cmp.Or(l.distance(versions, a)-l.distance(versions, b), len(a)-len(b), strings.Compare(a, b))
}

// strayVersions looks for a sheet's history under the names that no file has.
func (l *Library) strayVersions(id string) []Version {
	names, _ := disk.Names(filepath.Join(l.dir, historyFolder)) // one that cannot be listed has none
	for _, name := range names {
		if !disk.Exists(filepath.Join(l.dir, name)) && l.ownerOf(l.historyOf(name)) == id {
			versions, _ := listVersions(l.historyOf(name)) // likewise
			return versions
		}
	}
	return nil
}

// distance is how far the file at a path is from the first of the versions, given newest first.
// To be a version is nearer than to descend from it.
func (l *Library) distance(versions []Version, path string) int {
	descent := l.readStored(path).lineage
	for i, version := range versions {
		switch {
		case version.mark == (lineage.Mark{}): // an earlier release kept it
		case descent.Last() == version.mark:
			return 2 * i
		case descent.Has(version.mark):
			return 2*i + 1
		}
	}
	return 2 * len(versions)
}

// lastSaved is when the sheet was last saved in a file, or the zero time.
func (l *Library) lastSaved(id, path string) time.Time {
	if owner, kept := l.latestOwner(l.historyOf(path)); owner == id {
		return kept
	}
	return time.Time{}
}

// A shelf reads the sheets of a stock as they are asked for.
type shelf struct {
	stock
	lib  *Library
	read map[string]stored
}

func (l *Library) shelve(found stock) shelf { return shelf{found, l, map[string]stored{}} }

func (s shelf) stored(id string) stored {
	sheet, known := s.read[id]
	if file := s.inUse[id]; !known && file != nil {
		sheet = s.lib.readStored(file.Path)
		s.read[id] = sheet
	}
	return sheet
}

func (s shelf) state(id string) State { return s.stored(id).State }
