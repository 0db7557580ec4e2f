package window

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"

	"muster/export"
	"muster/sheets"
	"muster/sheets/library"
	"muster/sheets/session"
	"muster/ui/editor"
	"muster/ui/theme"
	"muster/ui/widgets"
)

func (w *Window) when(version library.Version) string {
	return version.Time.In(w.config.Now().Location()).Format("2 Jan 2006, 15:04:05")
}

// showHistory offers a sheet's versions, and opens the one that is picked.
func (w *Window) showHistory(doc *sheets.Document) {
	var offers []widgets.Offer
	inBackground(w, func() ([]library.Version, error) {
		versions, err := w.workspace.Versions(doc.ID())
		for i, version := range versions {
			offers = append(offers, widgets.Offer{Label: w.when(version), Detail: library.WhatChanged(versions, i), Do: func() {
				w.show(screen{version: &version})
			}})
		}
		return versions, err
	}, func(versions []library.Version) {
		if len(versions) == 0 {
			w.stage.Toast(doc.Title() + " has no history of its own.")
			return
		}
		w.stage.Menu(widgets.At(fyne.NewPos(w.middle.Size().Width/2, 70)), offers...)
	})
}

// versionScreen shows a sheet as it was, with nothing that can change it.
func (w *Window) versionScreen(version library.Version) fyne.CanvasObject {
	id := version.Doc.ID()
	restore := w.stage.NewButton(widgets.Face{Label: "Restore this version", Emphasis: widgets.Primary}, func() {
		if w.report(w.workspace.Commit(library.Revert(w.workspace.Get(id), version))) {
			w.open(id)
			w.stage.Toast("The version of " + w.when(version) + " is restored. Undo takes that back.")
		}
	})
	others := w.stage.NewButton(widgets.Face{Label: "Others", After: theme.MenuIcon}, func() { w.showHistory(version.Doc) })
	back := w.stage.NewButton(widgets.Face{Label: "Back", Icon: theme.BackIcon}, func() { w.open(id) })
	note := widgets.NewText("As it was on "+w.when(version), widgets.Style{Bold: true, Fit: widgets.Shrink})
	strip := widgets.On(widgets.Look{Fill: theme.Caution}, widgets.Inset(5, 14, widgets.Row(6, []float32{0, 1}, back, note, others, restore)))
	return widgets.Between(strip, w.lookAt(version.Doc), nil)
}

func (w *Window) lookAt(doc *sheets.Document) fyne.CanvasObject {
	if doc.Game().Gathers {
		text := "It had " + doc.Summary() + "."
		if table, err := session.Open(doc, w.shelf()); err == nil {
			text = export.SessionText(table) + "\nThe party's sheets are shown as they are now. Each has a history of its own."
		}
		return w.plainScreen(widgets.NewText(doc.Title(), screenTitle), widgets.NewText(text, widgets.Paragraph))
	}
	readOnly := errors.New("this is an earlier version: restore it to change it")
	refuse := func() { w.report(readOnly) }
	return editor.New(w.stage, editor.Host{
		Type: func(sheets.Edit) error { return readOnly }, EndTyping: func() {}, CancelTyping: func(string) {},
		Perform:   func(sheets.Call, bool, widgets.Anchor, func()) { refuse() },
		Calculate: func(sheets.Action, widgets.Anchor) { refuse() }, SaveToBook: func(string, int) { refuse() },
		Portrait: func(widgets.Anchor) { refuse() }, More: func(widgets.Anchor) { refuse() }, ShowRule: w.showRule, Units: w.units(),
		Export: func() { w.exportAs(pdfFormat)(doc) }, Print: func() { w.printSheet(doc) },
	}, doc, w.settings.Tab, w.onTab).Content()
}

func (w *Window) damagedScreen(path string) fyne.CanvasObject {
	damaged := w.workspace.Damaged()
	why := "It can be read now."
	if i := slices.IndexFunc(damaged, func(entry library.Entry) bool { return entry.Path == path }); i >= 0 {
		why = sheets.Sentence(damaged[i].Err)
	}
	offer := widgets.Column(10)
	inBackground(w, func() ([]library.Version, error) { return w.config.Library.Versions(path) }, func(versions []library.Version) {
		objects := []fyne.CanvasObject{widgets.NewText("There is no earlier version of it to go back to.", widgets.Paragraph)}
		if len(versions) > 0 {
			last := versions[0]
			objects = []fyne.CanvasObject{
				widgets.NewText(fmt.Sprintf("Its last good version is %s, saved on %s.", last.Doc.Title(), w.when(last)), widgets.Paragraph),
				widgets.Flow(8, w.stage.NewButton(widgets.Face{Label: "Restore the last good version", Emphasis: widgets.Primary}, func() { w.recoverFile(path, last) })),
			}
		}
		widgets.Replace(offer, objects...)
		w.stage.Relayout()
	})
	return w.plainScreen(
		widgets.NewText(filepath.Base(path), screenTitle),
		widgets.NewText(why, widgets.Style{Color: theme.Bad, Fit: widgets.Wrap}),
		widgets.NewText("Muster leaves the file as it is. Once it is mended, it appears in the library.", widgets.Paragraph),
		offer,
	)
}

func (w *Window) recoverFile(path string, version library.Version) {
	inBackground(w, func() (string, error) {
		aside, err := w.config.Library.Recover(path, version)
		if err == nil {
			err = w.workspace.Flush()
		}
		return aside, err
	}, func(aside string) {
		w.open(version.Doc.ID())
		w.stage.Toast("It is restored. The damaged file is kept as " + filepath.Base(aside) + ".")
	})
}
