package window

import (
	"cmp"
	"errors"
	"path/filepath"

	"fyne.io/fyne/v2"

	"muster/export"
	"muster/sheets"
	"muster/sheets/book"
	"muster/sheets/library"
	"muster/sheets/session"
	"muster/ui/bookview"
	"muster/ui/widgets"
)

// game is that of the open sheet or session, or nil.
func (w *Window) game() *sheets.Game {
	if w.shown.book {
		return w.bookPlace.Game
	}
	if doc := w.doc(); doc != nil && !book.Is(doc) {
		return session.GameOf(doc)
	}
	return nil
}

func (w *Window) openBook() {
	if game := w.game(); game != nil && game != w.bookPlace.Game {
		w.bookPlace = bookview.Place{Game: game}
	}
	w.show(screen{book: true})
}

func (w *Window) bookScreen() fyne.CanvasObject {
	w.bookPlace.Game = cmp.Or(w.bookPlace.Game, w.config.Library.Games()[0])
	w.bookView = bookview.New(w.stage, bookview.Host{
		Games: w.config.Library.Games(), Change: w.workspace.ChangeBook, ExportCSV: w.exportList,
		ImportCSV: func() {
			w.choose(func() (string, error) { return w.config.Files.Open("Import a list", "CSV files", "csv", "tsv", "txt") }, w.importCSV)
		},
		History: func() { w.showHistory(w.workspace.Book().Doc()) },
		Share:   func() { w.exportAs(copyFormat)(w.workspace.Book().Doc()) },
	}, w.workspace.Book(), &w.bookPlace)
	return w.bookView.Content()
}

// otherBookScreen is for a version that was kept when the book was changed in two places at once.
func (w *Window) otherBookScreen(doc *sheets.Document) fyne.CanvasObject {
	return w.plainScreen(
		widgets.NewText(doc.Title(), screenTitle),
		widgets.NewText("This is another version of your book, with "+doc.Summary()+". It is not used in play.", widgets.Paragraph),
		widgets.Flow(8, w.stage.NewButton(widgets.Face{Label: "Add it to my book…", Emphasis: widgets.Primary}, func() { w.offerBook(doc) })),
	)
}

func (w *Window) offerBook(theirs *sheets.Document) {
	w.stage.Ask(widgets.Anchor{}, widgets.Prompt{
		Title: "Add this book to yours?", Message: "It has " + theirs.Summary() + ". Where both books have an entry of one name, this one's is taken. The rest of yours stay.",
		Answers: []widgets.Answer{{Label: "Add to my book", Do: func(sheets.Given) error {
			err := w.workspace.ChangeBook("Import a book", func(own book.Book) (book.Book, error) { return own.Merge(theirs) })
			if err == nil {
				w.stage.Toast("It is in your book.", widgets.Offer{Label: "Open my book", Do: w.openBook})
			}
			return err
		}}},
	})
}

func (w *Window) saveRowToBook(listKey string, row int) {
	doc := w.tray.sheet()
	catalog, _ := doc.Game().CatalogFor(listKey) // only such a list's rows offer it
	entry := book.Entry{Given: catalog.EntryAt(doc, row)}
	news := " is in your book."
	if w.report(w.workspace.ChangeBook("Save "+entry.Name()+" to my book", func(own book.Book) (book.Book, error) {
		own, effects, err := own.Put(book.List{Game: doc.Game(), Catalog: catalog}, entry)
		if err == nil && effects[0] == book.Changed {
			news = " takes the place of the one in your book."
		}
		return own, err
	})) {
		w.stage.Toast(entry.Name()+news, widgets.Offer{Label: "Open my book", Do: w.openBook})
	}
}

func (w *Window) importCSV(path string) {
	view := w.bookView
	if view == nil {
		w.stage.Complain("Open the list in My book first, and then drop the file on it.")
		return
	}
	list, name := view.List(), filepath.Base(path)
	go func() {
		entries, warnings, err := library.ReadCSV(list, path)
		w.post(func() {
			if err != nil {
				bookview.Refuse(w.stage, name, errors.Unwrap(err))
			} else {
				view.Preview(list, name, entries, warnings)
			}
		})
	}()
}

func (w *Window) exportList(list book.List, entries []book.Entry) {
	w.save(output{format: listFormat, name: list.Label, stem: list.Game.Key + "-" + list.Key, render: func(string, export.Options) (export.File, error) {
		data, err := book.WriteCSV(list, entries)
		return export.File{Data: data}, err
	}})
}
