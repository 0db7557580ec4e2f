package exporting

import (
	"muster/export"
	"muster/sheets/library"
	"muster/sheets/session"
)

// ExportPrep saves the prep sheet of some of a session's encounters.
func (e *Exporter) ExportPrep(table *session.Session, encounters []session.Encounter) {
	e.Save(prepOutput(table, encounters))
}

// PrintPrep prints it.
func (e *Exporter) PrintPrep(table *session.Session, encounters []session.Encounter) {
	e.findPrinters(prepOutput(table, encounters))
}

func prepOutput(table *session.Session, encounters []session.Encounter) Output {
	return Output{
		Format: pdfFormat,
		Stem:   library.FileStem(table.Doc()) + "-prep",
		Render: func(_ string, options export.Options) (export.File, error) {
			return export.Prep(table, encounters, options)
		},
		name:      "the prep sheet",
		onlyPaper: true,
	}
}
