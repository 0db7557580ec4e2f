package window

import (
	"os"
	"path/filepath"
	"time"

	"fyne.io/fyne/v2"

	"muster/export"
	"muster/sheets"
	"muster/sheets/book"
	"muster/sheets/library"
	"muster/ui/widgets"
)

// tellOfCopies says once that a sheet has a second copy, since the library's list may be out of view.
func (w *Window) tellOfCopies() {
	told := map[string]bool{}
	for _, entry := range w.workspace.Damaged() {
		if entry.Copy == nil {
			continue
		}
		told[entry.Path] = true
		if !w.toldOf[entry.Path] {
			compare := widgets.Offer{Label: "Compare", Do: func() { w.show(screen{copy: entry.Path}) }}
			w.stage.Toast(newsOfCopy(entry), compare)
		}
	}
	w.toldOf = told
}

// newsOfCopy says why there is one, if it is Muster that has set it aside.
func newsOfCopy(entry library.Entry) string {
	if filepath.Base(filepath.Dir(entry.Path)) == "copies" {
		return sheets.Sentence(entry.Err)
	}
	return entry.Copy.Title + " has a second copy in the library's folder: " + filepath.Base(entry.Path) + "."
}

// A secondCopy is a file in the library's folder with the id of a sheet that has another.
type secondCopy struct {
	doc, base *sheets.Document
	written   time.Time
}

func (w *Window) readCopy(path string) (secondCopy, error) {
	docs, err := export.ReadSheets(w.config.Library.Games(), path)
	if err != nil {
		return secondCopy{}, err
	}
	info, err := os.Stat(path)
	if err != nil {
		return secondCopy{}, err
	}
	return secondCopy{doc: docs[0], base: w.workspace.Base(docs[0]), written: info.ModTime()}, nil
}

// copyScreen compares a second copy with its sheet, and offers to merge it, drop it or keep both.
func (w *Window) copyScreen(path string) fyne.CanvasObject {
	body := widgets.Column(12)
	w.compared = nil
	inBackground(w, func() (secondCopy, error) { return w.readCopy(path) }, func(other secondCopy) {
		title := widgets.NewText("A second copy of "+other.doc.Title(), screenTitle)
		written := other.written.In(w.config.Now().Location()).Format("2 Jan 2006, 15:04")
		about := "It was written on " + written + "."
		for _, entry := range w.workspace.Damaged() {
			if entry.Path == path && entry.Copy != nil {
				about = newsOfCopy(entry) + " " + about
			}
		}
		if w.shown.copy == path {
			w.compared = w.workspace.Get(other.doc.ID()).Doc
		}
		widgets.Replace(body, title, widgets.NewText(about, widgets.Aside), w.copyChoices(other))
		w.stage.Relayout()
	})
	return w.plainScreen(body)
}

func (w *Window) copyChoices(other secondCopy) fyne.CanvasObject {
	choice := func(face widgets.Face, news func() string, makeStep func() (library.Step, error)) fyne.CanvasObject {
		return w.stage.NewButton(face, func() {
			step, err := makeStep()
			if w.report(err) && w.commitAndOpen(step) {
				w.stage.Toast(news() + " Undo takes that back.")
			}
		})
	}
	says := func(news string) func() string { return func() string { return news } }
	keep := func() (library.Step, error) {
		return library.Import([]*sheets.Document{other.doc}, library.KeepBoth, w.workspace.Get)
	}
	keepBoth := choice(widgets.Face{Label: "Keep both", Tip: "The copy becomes a sheet of its own."}, says("The copy is now a sheet of its own."), keep)
	m, err := w.startMerging(other.base, other.doc)
	switch {
	case m.known.Doc == nil:
		why := widgets.NewText("The sheet's own file is missing, or cannot be read.", widgets.Paragraph)
		use := choice(widgets.Face{Label: "Use this copy", Emphasis: widgets.Primary}, says("The copy is now the sheet."), keep)
		return widgets.Column(12, why, widgets.Flow(8, use))
	case err != nil:
		return widgets.Column(12, widgets.NewText(sheets.Sentence(err), widgets.Paragraph), widgets.Flow(8, keepBoth))
	}
	merge, drop := widgets.Face{Label: mergeLabel}, widgets.Face{Label: "Drop the copy", Tip: "The sheet stays as it is."}
	if m.hasNothingNew() {
		drop.Emphasis = widgets.Primary
	} else {
		merge.Emphasis = widgets.Primary
	}
	buttons := widgets.Flow(8,
		choice(merge, m.news, func() (library.Step, error) { return m.taking(m.changes.ticked()) }),
		choice(drop, says("The copy is dropped."), m.dropping),
	)
	if !book.Is(other.doc) { // a library has one book
		buttons.Objects = append(buttons.Objects, keepBoth)
	}
	return widgets.Column(12, widgets.NewText(m.advice(), widgets.Paragraph), buttons, m.changes.content)
}

// dropping is the step that leaves the sheet as it is, and has done with the copy.
func (m merging) dropping() (library.Step, error) {
	step, err := m.taking(nil)
	step.Entry.Title, step.Changes[0].After.Trashed = "Drop a copy of "+m.known.Doc.Title(), m.known.Trashed
	return step, err
}
