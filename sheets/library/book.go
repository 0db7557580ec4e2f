package library

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"muster/sheets"
	"muster/sheets/book"
	"muster/sheets/session"
)

// Kinds returns the games with their sessions and their book, for reading any file.
func Kinds(games sheets.Games) sheets.Games { return append(session.AddTo(games), book.Kind(games)) }

func (l *Library) openBook(doc *sheets.Document) book.Book {
	return book.Open(doc, l.kinds[len(l.kinds)-1])
}

// findBook reads only the files that are named as the book is, since every command needs it.
func (l *Library) findBook() (Entry, error) {
	files, _ := os.ReadDir(l.dir) // a library that cannot be listed has no book, and says so when it is used
	var errs []error
	for _, file := range files {
		if strings.HasPrefix(file.Name(), book.ID) && filepath.Ext(file.Name()) == sheets.Extension {
			entry := l.readListed(filepath.Join(l.dir, file.Name()), Entry{})
			if errs = append(errs, entry.Err); entry.Doc != nil && entry.Doc.ID() == book.ID {
				return entry, nil
			}
		}
	}
	return Entry{}, errors.Join(errs...)
}

// UseBook has the games play by the library's book, and returns it. With an error, it is empty.
func (l *Library) UseBook() (book.Book, error) {
	entry, err := l.findBook()
	own := l.openBook(entry.Doc)
	own.Use()
	return own, err
}

// UpdateBook changes the book, holding the lock from read to write.
func (l *Library) UpdateBook(label string, change func(book.Book) (book.Book, error)) error {
	return l.locked(func() error {
		entry, err := l.findBook()
		if err != nil {
			return err
		}
		after, err := change(l.openBook(entry.Doc))
		if err == nil {
			_, err = l.saveStep(Revise(label, entry.Doc, after.Doc()), map[string]string{book.ID: entry.Path})
		}
		return err
	})
}

// Book is the book that the games play by.
func (w *Workspace) Book() book.Book { return w.lib.openBook(w.Get(book.ID).Doc) }

// ChangeBook is Commit for a change to the book.
func (w *Workspace) ChangeBook(label string, change func(book.Book) (book.Book, error)) error {
	before := w.Get(book.ID).Doc
	after, err := change(w.lib.openBook(before))
	if err != nil {
		return err
	}
	return w.Commit(Revise(label, before, after.Doc()))
}

// useBook follows any change to the book. The caller holds the mutex.
func (w *Workspace) useBook() {
	if doc := w.state(book.ID).Doc; doc != w.bookInUse {
		w.bookInUse = doc
		w.lib.openBook(doc).Use()
	}
}

// mergeBook has the step bring another book's entries into the library's.
func (s *Step) mergeBook(before State, theirs *sheets.Document) error {
	i := slices.IndexFunc(s.Changes, func(change Change) bool { return change.ID() == book.ID })
	if i < 0 {
		i, s.Changes = len(s.Changes), append(s.Changes, Change{before, before})
	}
	after, err := book.Open(s.Changes[i].After.Doc, theirs.Game()).Merge(theirs)
	s.Changes[i].After = State{Doc: after.Doc()}
	return err
}

// ReadCSV reads a file of entries for one of the book's lists.
func ReadCSV(list book.List, path string) (entries []book.Entry, warnings []string, err error) {
	data, err := ReadFile(path, sheets.MaxFileSize)
	if err != nil {
		return nil, nil, err
	}
	entries, warnings, err = book.ReadCSV(list, data)
	if errors.Is(err, book.ErrNoTable) { // a file of one table is taken to be named for it
		stem := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
		entries, warnings, err = book.ReadCSV(book.TableList(list.Game, sheets.Spoken(stem)), data)
	}
	if err != nil {
		err = readError(path, err)
	}
	return entries, warnings, err
}
