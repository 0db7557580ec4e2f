package importing

import (
	"errors"
	"slices"
	"strings"

	"muster/export"
	"muster/sheets"
	"muster/sheets/library"
	"muster/ui/internal/app"
	"muster/ui/widgets"
)

// A delivery is one import that is under way. Each sheet's log, if it came with one, follows it into the library.
type delivery struct {
	*Importer
	logs map[string][]library.LogEntry
}

// A receiver is given all the sheets in some files, and those of them that the library does not have as they are.
type receiver func(d delivery, all, changed []*sheets.Document)

// A reading is what some files bring, but for the fields of a PDF that have problems.
type reading struct {
	export.Import
	problems []string
}

func (im *Importer) read(paths []string, then receiver) {
	readFiles := func() (reading, error) {
		files, err := export.ReadImportSince(im.env.Workspace.Base, im.env.Library.Games(), paths...)
		if typing, isTyping := errors.AsType[*export.TypingError](err); isTyping {
			return reading{Import: typing.Rest, problems: typing.Problems}, nil
		}
		return reading{Import: files}, err
	}
	app.InBackground(im.env, readFiles, func(files reading) {
		im.env.Stage.WhenFree(func() { // a prompt may hold half a roll
			if len(files.problems)+len(files.Warnings) > 0 {
				im.askToTakeTheRest(files, then)
				return
			}
			im.deliver(files.Import, then)
		})
	})
}

func (im *Importer) askToTakeTheRest(files reading, then receiver) {
	lines := slices.Clone(files.Warnings)
	for _, problem := range files.problems {
		lines = append(lines, problem+".")
	}
	onTake := func(sheets.Given) error {
		im.env.Stage.Soon(func() { im.deliver(files.Import, then) }) // once this prompt has closed
		return nil
	}
	im.env.Stage.Ask(widgets.Anchor{}, widgets.Prompt{
		Title:   "Some of what was typed cannot be read",
		Message: "You can take the rest, and these count as unchanged. The PDF itself is not changed.",
		Body:    widgets.NewText(strings.Join(lines, "\n"), widgets.Paragraph),
		Width:   560,
		Answers: []widgets.Answer{{Label: "Take the rest", Do: onTake}},
	})
}

func (im *Importer) deliver(files export.Import, then receiver) {
	d := delivery{Importer: im, logs: files.Logs}
	var unchanged []string
	for _, doc := range files.Sheets {
		if im.hasUnchanged(doc) {
			unchanged = append(unchanged, doc.ID())
		}
	}
	d.extendLogs(unchanged)
	then(d, files.Sheets, im.withoutUnchanged(files.Sheets))
}

func (d delivery) extendLogs(ids []string) {
	logs := map[string][]library.LogEntry{}
	for _, id := range ids {
		if log := d.logs[id]; len(log) > 0 {
			logs[id] = log
		}
	}
	d.env.ExtendLogs(logs)
}
