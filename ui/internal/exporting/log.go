package exporting

import (
	"muster/sheets"
	"muster/ui/widgets"
)

// ExportLog saves a session's log as Markdown, asking first whose copy it is to be.
func (e *Exporter) ExportLog(doc *sheets.Document) { e.withOutput(doc, markdownFormat, e.askWhichLog) }

func (e *Exporter) askWhichLog(out Output) {
	forGM := func(sheets.Given) error {
		e.Save(out)
		return nil
	}
	forPlayers := func(sheets.Given) error {
		out.Stem, out.options.ForPlayer = out.Stem+"-players", true
		e.Save(out)
		return nil
	}
	e.env.Stage.Ask(widgets.Anchor{}, widgets.Prompt{
		Title:   "Export the log of " + out.name,
		Message: "The players' copy has only what they saw. The GM's also has notes, hidden rolls and hidden foes.",
		Answers: []widgets.Answer{{Label: "The players' copy…", Do: forPlayers}, {Label: "The GM's copy…", Do: forGM}},
	})
}
