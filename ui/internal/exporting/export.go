// Package exporting makes files of sheets, sessions and lists, to save or to print.
package exporting

import (
	"muster/export"
	"muster/sheets"
	"muster/sheets/book"
	"muster/sheets/library"
	"muster/ui/internal/app"
	"muster/ui/internal/kind"
	"muster/ui/widgets"
)

// An Exporter asks what to make and where to put it, and makes it in the background.
type Exporter struct{ env *app.Env }

// New returns an Exporter.
func New(env *app.Env) *Exporter { return &Exporter{env: env} }

// A Format is a kind of file, as a file dialog describes it.
type Format struct{ Title, Kind, Extension string }

var (
	pdfFormat      = Format{"Export a PDF", "PDF", "pdf"}
	markdownFormat = Format{"Export Markdown", "Markdown", "md"}
	csvFormat      = Format{"Export a roster", "CSV", "csv"}
	listFormat     = Format{"Export the list", "CSV", "csv"}
	copyFormat     = Format{"Save a copy", "Muster sheet", "muster"}

	formatsByExtension = map[string]Format{"pdf": pdfFormat, "md": markdownFormat, "csv": csvFormat}
)

// Papers are the sizes to choose from.
var Papers = []sheets.Option{{Key: string(export.A4), Label: "A4"}, {Key: string(export.Letter), Label: "Letter"}}

var gmNotesOption = sheets.Flag("gm_notes", "With the GM's notes").Or("false")

// An Output is a file that is yet to be made.
type Output struct {
	Format
	Stem   string // of the file's name
	Render kind.Renderer

	name    string // of what is in it, for a prompt
	options export.Options
	// onlyPaper is set if the size of the paper is the one option that applies.
	onlyPaper bool
}

func (out Output) fileName() string { return out.Stem + "." + out.Extension }

func (e *Exporter) outputOf(doc *sheets.Document, format Format) (Output, error) {
	render, err := kind.Of(doc).Renderer(doc, e.env.Workspace)
	return Output{Format: format, Stem: library.FileStem(doc), Render: render, name: doc.Title()}, err
}

// withOutput calls then, or else shows why the document cannot be exported.
func (e *Exporter) withOutput(doc *sheets.Document, format Format, then func(Output)) {
	out, err := e.outputOf(doc, format)
	if err != nil {
		e.env.Report(err)
		return
	}
	then(out)
}

// ExportPDF asks how a PDF is to be, and saves it.
func (e *Exporter) ExportPDF(doc *sheets.Document) {
	e.withOutput(doc, pdfFormat, func(out Output) { e.askToExport(out, allTicks) })
}

func (e *Exporter) askToExport(out Output, ticks []tick) {
	onExport := func(given sheets.Given) error {
		e.Save(e.chosen(out, given))
		return nil
	}
	e.env.Stage.Ask(widgets.Anchor{}, widgets.Prompt{
		Title:   "A PDF of " + out.name,
		Ask:     e.choices(ticks),
		Answers: []widgets.Answer{{Label: "Export…", Do: onExport}},
	})
}

// SaveWhole saves a copy with everything in it, the GM's notes too.
func (e *Exporter) SaveWhole(doc *sheets.Document) { e.withOutput(doc, copyFormat, e.Save) }

// SaveCopy saves a copy. If there are GM's notes, it leaves them out unless they are ticked.
func (e *Exporter) SaveCopy(doc *sheets.Document) {
	if doc.ForPlayer() == doc {
		e.SaveWhole(doc)
		return
	}
	e.withOutput(doc, copyFormat, e.askAboutNotes)
}

func (e *Exporter) askAboutNotes(out Output) {
	onSave := func(given sheets.Given) error {
		out.options.ForPlayer = given[gmNotesOption.Key] != "true"
		e.Save(out)
		return nil
	}
	e.env.Stage.Ask(widgets.Anchor{}, widgets.Prompt{
		Title:   "Save a copy of " + out.name,
		Message: "The GM's notes are left out, and a session's encounters and secrets, so that the copy can go to a player.",
		Ask:     []sheets.Spec{gmNotesOption},
		Answers: []widgets.Answer{{Label: "Save the copy…", Do: onSave}},
	})
}

// ExportAs asks for the format and every option.
func (e *Exporter) ExportAs(doc *sheets.Document) {
	onExport := func(given sheets.Given) error {
		out, err := e.outputOf(doc, formatsByExtension[given["format"]])
		switch {
		case err != nil:
		case out.Format == markdownFormat && kind.Of(doc) == kind.Session:
			e.env.Stage.Soon(func() { e.askWhichLog(e.chosen(out, given)) }) // once this prompt has closed
		default:
			e.Save(e.chosen(out, given))
		}
		return err
	}
	format := sheets.Choice("format", "Format", kind.Of(doc).Formats...).Or("pdf")
	e.env.Stage.Ask(widgets.Anchor{}, widgets.Prompt{
		Title:   "Export " + doc.Title(),
		Ask:     append([]sheets.Spec{format}, e.choices(allTicks)...),
		Answers: []widgets.Answer{{Label: "Export…", Do: onExport}},
	})
}

// ExportBlank saves a game's empty sheet as a PDF.
func (e *Exporter) ExportBlank(game *sheets.Game) {
	out := outputForGame(game, "blank", export.Blank)
	out.name = "a blank " + game.Name + " sheet"
	e.askToExport(out, []tick{fillableTick})
}

// ExportTables saves the GM's tables for a game as a PDF.
func (e *Exporter) ExportTables(game *sheets.Game) {
	e.Save(outputForGame(game, "tables", export.Screen))
}

func outputForGame(game *sheets.Game, what string, render func(*sheets.Game, export.Options) (export.File, error)) Output {
	return Output{
		Format: pdfFormat,
		Stem:   game.Key + "-" + what,
		Render: func(_ string, options export.Options) (export.File, error) { return render(game, options) },
	}
}

// ExportList saves entries of the book as CSV.
func (e *Exporter) ExportList(list book.List, entries []book.Entry) {
	e.Save(Output{
		Format: listFormat,
		Stem:   list.Game.Key + "-" + list.Key,
		Render: func(string, export.Options) (export.File, error) {
			data, err := book.WriteCSV(list, entries)
			return export.File{Data: data}, err
		},
	})
}
