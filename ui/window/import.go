package window

import (
	"errors"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"muster/export"
	"muster/sheets"
	"muster/sheets/library"
	"muster/ui/widgets"
)

func (w *Window) chooseImport() {
	w.choose(func() (string, error) {
		return w.config.Files.Open("Import a sheet", "Muster sheets and PDFs", "muster", "pdf")
	}, func(path string) { w.Import(path) })
}

var pictureExtensions = []string{"png", "jpg", "jpeg", "webp"}

func (w *Window) onDropped(_ fyne.Position, uris []fyne.URI) {
	var paths []string
	for _, uri := range uris {
		isPicture := slices.Contains(pictureExtensions, strings.ToLower(strings.TrimPrefix(uri.Extension(), ".")))
		if doc := w.doc(); isPicture && doc != nil {
			w.loadPortrait(doc.ID(), uri.Path())
		} else {
			paths = append(paths, uri.Path())
		}
	}
	w.Import(paths...)
}

// Import brings the sheets in the files into the library: all of them, or none.
func (w *Window) Import(paths ...string) {
	if len(paths) == 0 {
		return
	}
	inBackground(w, func() ([]*sheets.Document, error) {
		return export.ReadSheets(w.config.Library.Games(), paths...)
	}, func(docs []*sheets.Document) {
		changed := slices.DeleteFunc(slices.Clone(docs), w.hasSame)
		if len(changed) == 0 {
			w.open(docs[0].ID())
			w.stage.Toast("The library already has that, unchanged.")
			return
		}
		w.importSheets(changed, library.Refuse)
	})
}

func (w *Window) hasSame(doc *sheets.Document) bool {
	known := w.workspace.Get(doc.ID())
	return known.Doc != nil && !known.Trashed && known.Doc.Equal(doc)
}

func (w *Window) importSheets(docs []*sheets.Document, clash library.Clash) {
	step, err := library.Import(docs, clash, w.workspace.Get)
	if _, known := errors.AsType[*library.KnownError](err); known {
		answer := func(label string, clash library.Clash) widgets.Answer {
			return widgets.Answer{Label: label, Do: func(sheets.Given) error { w.importSheets(docs, clash); return nil }}
		}
		w.stage.Ask(widgets.Anchor{}, widgets.Prompt{
			Title: "Import another version", Message: sheets.Sentence(err),
			Answers: []widgets.Answer{answer("Keep both", library.KeepBoth), answer("Replace", library.Replace)},
		})
		return
	}
	if w.report(err) && w.commitAndOpen(step) {
		w.stage.Toast("Imported " + sheets.Count(len(docs), "sheet") + ".")
	}
}
