package window

import (
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"muster/export"
	"muster/sheets"
	"muster/sheets/library"
	"muster/sheets/session"
	"muster/ui/widgets"
)

// An output is a file that the user is asked where to put.
type output struct {
	title, stem     string
	kind, extension string
	render          func(path string, options export.Options) (export.File, error)
}

func (w *Window) exportPDF(doc *sheets.Document) { w.exportSheet(doc, "Export a PDF", "PDF", "pdf") }

func (w *Window) saveCopy(doc *sheets.Document) {
	w.exportSheet(doc, "Save a copy", "Muster sheet", "muster")
}

func (w *Window) exportLog(doc *sheets.Document) {
	w.exportSheet(doc, "Export the log", "Markdown", "md")
}

func (w *Window) exportSheet(doc *sheets.Document, title, kind, extension string) {
	render := func(path string, options export.Options) (export.File, error) {
		return export.Sheets(path, []*sheets.Document{doc}, options)
	}
	if session.Is(doc) {
		table, err := session.Open(doc, w.shelf())
		if !w.report(err) {
			return
		}
		render = func(path string, options export.Options) (export.File, error) {
			log, err := w.workspace.WholeLog(doc.ID())
			if err != nil {
				return export.File{}, err
			}
			return export.Session(path, table, log, options)
		}
	}
	w.save(output{title, library.FileStem(doc), kind, extension, render})
}

func (w *Window) exportForGame(game *sheets.Game, name string, render func(*sheets.Game, export.Options) (export.File, error)) {
	w.save(output{"Export a PDF", game.Key + "-" + name, "PDF", "pdf", func(_ string, options export.Options) (export.File, error) {
		return render(game, options)
	}})
}

func (w *Window) save(out output) {
	w.choose(func() (string, error) {
		return w.config.Files.Save(out.title, out.stem+"."+out.extension, out.kind, out.extension)
	}, func(path string) {
		if strings.EqualFold(filepath.Ext(path), "."+out.extension) {
			w.write(out, path)
			return
		}
		// The dialog asked about overwriting the name as typed, not this one.
		path += "." + out.extension
		if _, err := os.Stat(path); err != nil {
			w.write(out, path)
			return
		}
		w.stage.Ask(widgets.Anchor{}, widgets.Prompt{
			Title: "Replace " + filepath.Base(path) + "?", Message: "There is already a file of that name.",
			Answers: []widgets.Answer{{Label: "Replace", Do: func(sheets.Given) error { w.write(out, path); return nil }}},
		})
	})
}

func (w *Window) write(out output, path string) {
	paper, err := export.ParsePaper(w.settings.Paper, w.config.Getenv)
	if !w.report(err) {
		return
	}
	options := export.Options{Paper: paper, Date: w.config.Now()}
	inBackground(w, func() (export.File, error) {
		file, err := out.render(path, options)
		if err != nil {
			return file, err
		}
		return file, library.WriteFile(path, file.Data)
	}, func(file export.File) {
		var offers []widgets.Offer
		if out.extension == "pdf" {
			offers = append(offers, widgets.Offer{Label: "Open", Do: func() { w.openFile(path) }})
		}
		w.stage.Toast(strings.Join(append([]string{"Saved " + filepath.Base(path) + "."}, file.Warnings...), " "), offers...)
	})
}

func (w *Window) openFile(path string) {
	w.report(w.config.App.OpenURL(&url.URL{Scheme: "file", Path: filepath.ToSlash(path)}))
}
