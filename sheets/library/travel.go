package library

import (
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"muster/internal/disk"
	"muster/internal/lineage"
	"muster/internal/merge"
	"muster/sheets"
	"muster/sheets/book"
)

// This file is about copies that leave the library and come back. It remembers each version that
// is sent or taken in, to be the base of a later merge.

// sharedOf is named for the id, which may be any text.
func (l *Library) sharedOf(id string) string {
	return filepath.Join(l.dir, sharedFolder, string(disk.SumOf([]byte(id))))
}

// sharedPath is where a version is to be remembered, or "" if it has no name or is remembered already.
func (l *Library) sharedPath(doc *sheets.Document) string {
	path := filepath.Join(l.sharedOf(doc.ID()), doc.Lineage().Last().String()+sheets.Extension)
	if len(doc.Lineage()) == 0 || disk.Exists(path) {
		return ""
	}
	return path
}

func (l *Library) remember(batch *disk.Batch, doc *sheets.Document) {
	if path := l.sharedPath(doc); path != "" {
		l.offer(batch, path, doc)
	}
}

// Send returns sheets as they are to leave the library, each naming the versions that it descends
// from, and remembers them. Any that is not the library's own is returned as it is. With an error,
// the sheets can still be sent, but a merge of what comes back will have more to ask.
func (l *Library) Send(docs []*sheets.Document) ([]*sheets.Document, error) {
	found, err := l.takeStock(survey{})
	books, sent := l.shelve(found), slices.Clone(docs)
	for i, doc := range docs {
		if own := books.stored(doc.ID()); doc.Equal(own.Doc) {
			sent[i] = doc.WithLineage(own.lineage)
			err = errors.Join(err, l.rememberSent(sent[i]))
		}
	}
	return sent, err
}

func (l *Library) rememberSent(doc *sheets.Document) error {
	path := l.sharedPath(doc)
	if path == "" {
		return nil
	}
	data, err := doc.Encode()
	if err != nil {
		return err
	}
	return disk.WriteSpare(path, data)
}

// baseOf returns the latest version that a sheet and another copy of it both descend from, or nil
// if none is remembered. A copy in the library's folder shares its history too.
func (l *Library) baseOf(found stock, mine lineage.Lineage, theirs *sheets.Document) *sheets.Document {
	if copies, own := l.copiesLike(found.copies, theirs), found.inUse[theirs.ID()]; len(copies) > 0 && own != nil {
		return l.baseIn(own.Path, mine, theirs.WithLineage(copies[0].lineage))
	}
	return l.baseIn("", mine, theirs)
}

// baseIn looks among the shared versions, and in the history of the sheet at a path unless that is "".
func (l *Library) baseIn(history string, mine lineage.Lineage, theirs *sheets.Document) *sheets.Document {
	paths := map[lineage.Mark]string{}
	names, _ := disk.Names(l.sharedOf(theirs.ID())) // without them the merge only asks more
	for _, name := range names {
		if mark, ok := lineage.ParseMark(strings.TrimSuffix(name, sheets.Extension)); ok {
			paths[mark] = filepath.Join(l.sharedOf(theirs.ID()), name)
		}
	}
	if history != "" {
		versions, _ := listVersions(l.historyOf(history)) // likewise
		for _, version := range versions {
			paths[version.mark] = version.Path // the oldest is left, in case the file was then edited by hand
		}
	}
	delete(paths, lineage.Mark{})
	read := func(mark lineage.Mark) *sheets.Document {
		if sheet := l.readStored(paths[mark]); sheet.Doc != nil && sheet.Doc.ID() == theirs.ID() {
			return sheet.Doc
		}
		return nil
	}
	base := merge.Base(mine, theirs.Lineage(), slices.Collect(maps.Keys(paths)), read)
	return merge.BaseOfReturn(base, mine, theirs, read)
}

// Base is the version at which a sheet and another copy of it parted, or nil if that is not
// remembered. It saves first and reads the disk, so it is not for the UI thread.
func (w *Workspace) Base(theirs *sheets.Document) *sheets.Document {
	_ = w.Flush()                         // Trouble tells of this
	found, _ := w.lib.takeStock(survey{}) // and of this
	w.mu.Lock()
	mine := w.load(theirs.ID()).lineage
	w.mu.Unlock()
	return w.lib.baseOf(found, mine, theirs)
}

// AddSamples is Add for sheets that come with Muster. Every library starts from the same version
// of one, so it is remembered as if it had been taken in.
func AddSamples(label string, samples []*sheets.Document) (Step, error) {
	named := make([]*sheets.Document, len(samples))
	for i, sample := range samples {
		data, err := sample.Encode()
		if err != nil {
			return Step{}, err
		}
		named[i] = sample.WithLineage(lineageOf(sample, disk.SumOf(data)))
	}
	step := Add(label, named...)
	step.takenIn = named
	return step, nil
}

// Merged is the step that gives a sheet what was made of it and another copy, which is then not offered again.
func Merged(known State, merged, theirs *sheets.Document) Step {
	return Step{
		Changes: []Change{{Before: known, After: State{Doc: merged}}},
		Entry:   LogEntry{Title: "Merge a copy of " + known.Doc.Title(), Edit: true},
		takenIn: []*sheets.Document{theirs},
	}
}

// Merge brings sheets in as Import does, and merges each that the library has three ways. Where
// both copies have changed a value, it prefers sheets.Mine or sheets.Theirs; sheets.Both refuses.
func (l *Library) Merge(docs []*sheets.Document, prefer sheets.Changer) ([]Entry, error) {
	return l.change(func(books shelf) (Step, error) {
		return importEach(docs, books.state, func(mine, theirs *sheets.Document, repeated bool) (*sheets.Document, error) {
			if repeated {
				return nil, fmt.Errorf("%s is given twice", theirs.Title())
			}
			m, err := merge.OfCopy(l.baseOf(books.stock, books.stored(theirs.ID()).lineage, theirs), mine, theirs)
			if err != nil {
				return nil, err
			}
			return m.Prefer(prefer)
		}, func(doc *sheets.Document) bool { return book.Is(doc) && len(l.copiesLike(books.copies, doc)) == 0 })
	})
}
