package window

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"

	"muster/export"
	"muster/sheets"
	"muster/sheets/library"
	"muster/sheets/session"
	"muster/ui/widgets"
)

// A format is a kind of file that can be exported.
type format struct{ title, kind, extension string }

var (
	pdfFormat      = format{"Export a PDF", "PDF", "pdf"}
	markdownFormat = format{"Export Markdown", "Markdown", "md"}
	csvFormat      = format{"Export a roster", "CSV", "csv"}
	listFormat     = format{"Export the list", "CSV", "csv"}
	copyFormat     = format{"Save a copy", "Muster sheet", "muster"}
)

// An output is a file that is yet to be made.
type output struct {
	format
	name, stem string
	options    export.Options
	render     func(path string, options export.Options) (export.File, error)
}

func (out output) fileName() string { return out.stem + "." + out.extension }

func (w *Window) exportAs(f format) func(*sheets.Document) {
	return func(doc *sheets.Document) {
		out, err := w.outputOf(doc, f)
		switch {
		case !w.report(err):
		case f == copyFormat && doc.ForPlayer() != doc:
			w.askAboutNotes(out)
		default:
			w.save(out)
		}
	}
}

// askAboutNotes saves a copy without the GM's notes, unless they are ticked.
func (w *Window) askAboutNotes(out output) {
	w.stage.Ask(widgets.Anchor{}, widgets.Prompt{
		Title:   "Save a copy of " + out.name,
		Message: "The GM's notes are left out, so that the copy can go to a player.",
		Ask:     []sheets.Spec{gmNotesOption},
		Answers: []widgets.Answer{{Label: "Save the copy…", Do: func(given sheets.Given) error {
			out.options.ForPlayer = given[gmNotesOption.Key] != "true"
			w.save(out)
			return nil
		}}},
	})
}

var gmNotesOption = sheets.Flag("gm_notes", "With the GM's notes").Or("false")

func (w *Window) outputOf(doc *sheets.Document, f format) (output, error) {
	out := output{format: f, name: doc.Title(), stem: library.FileStem(doc), render: func(path string, options export.Options) (export.File, error) {
		return export.Sheets(path, []*sheets.Document{doc}, options)
	}}
	if !session.Is(doc) {
		return out, nil
	}
	table, err := session.Open(doc, w.shelf())
	out.render = func(path string, options export.Options) (export.File, error) {
		log, err := w.workspace.WholeLog(doc.ID())
		if err != nil {
			return export.File{}, err
		}
		return export.Session(path, table, log, options)
	}
	return out, err
}

// paper is the size that is set, or else the locale's.
func (w *Window) paper() export.Paper {
	paper, err := export.ParsePaper(w.settings.Paper, w.config.Getenv)
	if err != nil {
		return export.A4
	}
	return paper
}

var papers = []sheets.Option{{Key: string(export.A4), Label: "A4"}, {Key: string(export.Letter), Label: "Letter"}}

func (w *Window) exportOptions() []sheets.Spec {
	return []sheets.Spec{
		sheets.Choice("paper", "Paper", papers...).Or(string(w.paper())),
		sheets.Flag("cards", "As compact cards").Or("false"), gmNotesOption,
	}
}

func (out output) with(given sheets.Given) output {
	out.options = export.Options{Paper: export.Paper(given["paper"]), Cards: given["cards"] == "true", GMNotes: given["gm_notes"] == "true"}
	return out
}

// askToExport offers every format and option.
func (w *Window) askToExport(doc *sheets.Document) {
	choices := []sheets.Option{{Key: "pdf", Label: "PDF"}, {Key: "md", Label: "Markdown, for a forum"}, {Key: "csv", Label: "CSV, for a spreadsheet"}}
	if session.Is(doc) {
		choices[0].Label, choices[1].Label, choices[2].Label = "PDF: the roster and each sheet", "Markdown: the log", "CSV: the roster"
	}
	w.stage.Ask(widgets.Anchor{}, widgets.Prompt{
		Title: "Export " + doc.Title(), Ask: append([]sheets.Spec{sheets.Choice("format", "Format", choices...).Or("pdf")}, w.exportOptions()...),
		Answers: []widgets.Answer{{Label: "Export…", Do: func(given sheets.Given) error {
			out, err := w.outputOf(doc, map[string]format{"pdf": pdfFormat, "md": markdownFormat, "csv": csvFormat}[given["format"]])
			if err == nil {
				w.save(out.with(given))
			}
			return err
		}}},
	})
}

func (w *Window) exportForGame(game *sheets.Game, name string, render func(*sheets.Game, export.Options) (export.File, error)) {
	w.save(output{format: pdfFormat, name: game.Name, stem: game.Key + "-" + name, render: func(_ string, options export.Options) (export.File, error) {
		return render(game, options)
	}})
}

func (w *Window) save(out output) {
	w.askWhere(out.format, out.stem, func(path string) { w.write(out, path) })
}

func (w *Window) askWhere(f format, stem string, then func(path string)) {
	w.choose(func() (string, error) {
		return w.config.Files.Save(f.title, stem+"."+f.extension, f.kind, f.extension)
	}, func(path string) {
		if strings.EqualFold(filepath.Ext(path), "."+f.extension) {
			then(path)
			return
		}
		// The dialog asked about overwriting the name as typed, not this one.
		path += "." + f.extension
		inBackground(w, func() (bool, error) {
			_, err := os.Stat(path)
			return err == nil, nil
		}, func(exists bool) { w.confirmReplacing(exists, path, then) })
	})
}

func (w *Window) confirmReplacing(exists bool, path string, then func(path string)) {
	if !exists {
		then(path)
		return
	}
	w.stage.Ask(widgets.Anchor{}, widgets.Prompt{
		Title: "Replace " + filepath.Base(path) + "?", Message: "There is already a file of that name.",
		Answers: []widgets.Answer{{Label: "Replace", Do: func(sheets.Given) error { then(path); return nil }}},
	})
}

func (w *Window) write(out output, path string) {
	out.options.Send = w.send
	deliver := func(_ context.Context, data []byte) error {
		if err := w.config.Library.CheckOutput(path, data); err != nil {
			return err
		}
		return library.WriteFile(path, data)
	}
	w.produce(out, path, deliver, func(warnings string) {
		var offers []widgets.Offer
		if out.format == pdfFormat {
			offers = append(offers, widgets.Offer{Label: "Open", Do: func() { w.openFile(path) }})
		}
		w.stage.Toast("Saved "+filepath.Base(path)+"."+warnings, offers...)
	})
}

// send has the library remember the versions that leave it, once they are saved. It is not for the UI thread.
func (w *Window) send(docs []*sheets.Document) ([]*sheets.Document, error) {
	if w.workspace.Flush() != nil && len(w.workspace.Unsaved()) > 0 {
		return docs, nil // the banner says why
	}
	return w.config.Library.Send(docs)
}

// produce renders and delivers a file in the background, with a bar that can
// cancel it. done is called unless it fails or is cancelled.
func (w *Window) produce(out output, path string, deliver func(context.Context, []byte) error, done func(warnings string)) {
	ctx, cancel := context.WithCancel(context.Background())
	bar, options := w.stage.ShowProgress("Making "+filepath.Base(path), cancel), out.options
	if options.Date, options.Units = w.config.Now(), w.units(); options.Paper == "" {
		options.Paper = w.paper()
	}
	options.Progress = func(share float64) error {
		w.post(func() { bar.Set(float32(share)) })
		return ctx.Err()
	}
	go func() {
		defer cancel()
		file, err := out.render(path, options)
		if err = errors.Join(err, ctx.Err()); err == nil {
			err = deliver(ctx, file.Data)
		}
		w.post(func() {
			if bar.Close(); errors.Is(err, context.Canceled) {
				w.stage.Toast("Cancelled. Nothing was written.")
			} else if w.report(err) {
				done(strings.Join(append([]string{""}, file.Warnings...), " "))
			}
		})
	}()
}
