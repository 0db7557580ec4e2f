package window

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"muster/export"
	"muster/sheets"
	"muster/sheets/book"
	"muster/sheets/library"
	"muster/sheets/session"
	"muster/ui/board"
	"muster/ui/widgets"
)

func (w *Window) chooseImport() {
	w.choose(func() (string, error) {
		return w.config.Files.Open("Import a sheet", "Muster sheets and PDFs", "muster", "pdf")
	}, func(path string) { w.Import(path) })
}

var pictureExtensions = []string{"png", "jpg", "jpeg", "webp"}

func (w *Window) onDropped(_ fyne.Position, uris []fyne.URI) {
	var sheetID string
	if w.editor != nil {
		sheetID = w.doc().ID()
	}
	var pictures, lists, others []string
	inBackground(w, func() (bool, error) {
		for _, uri := range uris {
			if extension := strings.ToLower(uri.Extension()); extension == ".csv" || extension == ".tsv" {
				lists = append(lists, uri.Path())
			} else if library.IsPicture(uri.Path()) {
				pictures = append(pictures, uri.Path())
			} else {
				others = append(others, uri.Path())
			}
		}
		return len(pictures) > 0, nil
	}, func(hasPicture bool) {
		if hasPicture && sheetID == "" {
			w.stage.Complain("Open a character first, and then drop the picture on the sheet.")
		} else if hasPicture {
			w.loadPortrait(sheetID, pictures[0])
		}
		if len(lists) > 0 {
			w.importCSV(lists[0])
		}
		w.Import(others...)
	})
}

// OpenFiles is Import for files that were opened from the desktop: it brings the
// window forward, with the first sheet on show. Any goroutine may call it.
func (w *Window) OpenFiles(paths []string) {
	open := func() {
		w.frame.RequestFocus()
		w.readSheets(paths, func(docs []*sheets.Document) {
			w.stage.WhenFree(func() { // a prompt may hold half a roll
				changed := slices.DeleteFunc(slices.Clone(docs), w.hasSame)
				w.reveal(docs[0])
				if w.importSheets(changed); !w.stage.Busy() {
					w.reveal(docs[0])
				}
			})
		})
	}
	if len(paths) > 0 {
		w.post(func() { w.whenReady(open) })
	}
}

// reveal shows a sheet if the library has it: within the open session, if it sits there.
func (w *Window) reveal(doc *sheets.Document) {
	if w.workspace.Get(doc.ID()).Doc == nil || book.Is(doc) {
		return
	}
	if w.table != nil {
		if i := slices.IndexFunc(w.table.Members(), func(m *session.Member) bool { return m.SheetID() == doc.ID() }); i >= 0 {
			w.show(screen{id: w.shown.id, member: w.table.Members()[i].ID})
			return
		}
	}
	w.sidebar.showLibrary()
	w.open(doc.ID())
}

func (w *Window) readSheets(paths []string, then func([]*sheets.Document)) {
	inBackground(w, func() ([]*sheets.Document, error) { return export.ReadSheets(w.config.Library.Games(), paths...) }, then)
}

// Import brings the sheets in the files into the library, unless any cannot be read.
func (w *Window) Import(paths ...string) {
	if len(paths) == 0 {
		return
	}
	w.readSheets(paths, func(docs []*sheets.Document) {
		changed := slices.DeleteFunc(slices.Clone(docs), w.hasSame)
		if len(changed) == 0 {
			w.showImported(docs[0])
			w.stage.Toast("The library already has that, unchanged.")
			return
		}
		w.importSheets(changed)
	})
}

func (w *Window) hasSame(doc *sheets.Document) bool {
	known := w.workspace.Get(doc.ID())
	return known.Doc != nil && !known.Trashed && known.Doc.Equal(doc)
}

// importSheets adds those that are new, and then asks about each of the others.
func (w *Window) importSheets(docs []*sheets.Document) {
	var fresh, known []*sheets.Document
	seen := map[string]bool{}
	for _, doc := range docs {
		switch {
		case book.Is(doc):
			w.offerBook(doc)
		case seen[doc.ID()] || w.workspace.Get(doc.ID()).Doc != nil:
			known = append(known, doc)
		default:
			fresh = append(fresh, doc)
		}
		seen[doc.ID()] = true
	}
	step, err := library.Import(fresh, library.Refuse, w.workspace.Get)
	if w.report(err) && (len(fresh) == 0 || w.commitImport(step)) {
		w.offerUpdates(known)
	}
}

func (w *Window) offerUpdates(docs []*sheets.Document) {
	if docs = slices.DeleteFunc(docs, w.hasSame); len(docs) > 0 {
		w.offerUpdate(docs[0], func() { w.offerUpdates(docs[1:]) })
	}
}

func (w *Window) commitImport(step library.Step) bool {
	if !w.report(w.workspace.Commit(step)) {
		return false
	}
	first := step.Changes[0].After.Doc
	var offers []widgets.Offer
	if w.showImported(first); w.fitsTable(first) && !session.Seats(w.table.Doc(), first.ID()) && len(step.Changes) == 1 {
		table := w.shown.id
		offers = append(offers, widgets.Offer{Label: "Add to the party", Do: func() {
			w.open(table)
			w.play(board.Move{Title: "Add", Call: sheets.Call{Action: session.ActionAdd, Args: sheets.Given{"file": first.ID()}}})
		}})
	}
	w.stage.Toast("Imported "+sheets.Count(len(step.Changes), "sheet")+".", offers...)
	return true
}

// showImported opens a sheet, unless that would take the GM away from its table.
func (w *Window) showImported(doc *sheets.Document) {
	if !w.fitsTable(doc) {
		w.sidebar.showLibrary()
		w.open(doc.ID())
	}
}

func (w *Window) fitsTable(doc *sheets.Document) bool {
	return w.table != nil && doc.Game().Key == w.table.Rules().Key
}
