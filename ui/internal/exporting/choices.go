package exporting

import (
	"slices"
	"strconv"

	"muster/export"
	"muster/sheets"
	"muster/sheets/library"
)

const paperKey = "paper"

// A tick is a choice about a PDF, and the setting that remembers it.
type tick struct {
	sheets.Spec
	setting func(*library.Settings) *bool
	// opposite is set if the setting holds while the box is not ticked.
	opposite bool
}

var (
	fillableTick = tick{
		Spec:    sheets.Flag("fillable", "Fillable, to type into and send back"),
		setting: func(s *library.Settings) *bool { return &s.PDFFillable },
	}
	// printTicks are those that make a difference on paper.
	printTicks = []tick{{
		Spec:    sheets.Flag("rested", "Rested: unhurt, with full magazines"),
		setting: func(s *library.Settings) *bool { return &s.PDFRested },
	}, {
		Spec:     sheets.Flag("for_player", "For a player, without the GM's notes"),
		setting:  func(s *library.Settings) *bool { return &s.PDFGMNotes },
		opposite: true,
	}, {
		Spec:    sheets.Flag("journal", "With the journal"),
		setting: func(s *library.Settings) *bool { return &s.PDFJournal },
	}, {
		Spec:    sheets.Flag("cards", "As compact cards"),
		setting: func(s *library.Settings) *bool { return &s.PDFCards },
	}}
	allTicks = slices.Concat([]tick{fillableTick}, printTicks)
)

// choices asks for the paper and some ticks, each as it was left last time.
func (e *Exporter) choices(ticks []tick) []sheets.Spec {
	specs := []sheets.Spec{sheets.Choice(paperKey, "Paper", Papers...).Or(string(e.paper()))}
	for _, t := range ticks {
		specs = append(specs, t.Or(strconv.FormatBool(*t.setting(&e.env.Settings) != t.opposite)))
	}
	return specs
}

// chosen gives an output the answers to choices, and remembers them. What was not asked is off.
func (e *Exporter) chosen(out Output, given sheets.Given) Output {
	paper := export.Paper(given[paperKey])
	var answers library.Settings
	e.env.ChangeSettings(func(settings *library.Settings) {
		if paper != e.paper() { // or else it can go on following the locale
			settings.Paper = string(paper)
		}
		for _, t := range allTicks {
			if answer, asked := given[t.Key]; asked {
				holds := (answer == "true") != t.opposite
				*t.setting(settings), *t.setting(&answers) = holds, holds
			}
		}
	})
	out.options = export.Options{
		Paper:    paper,
		Fillable: answers.PDFFillable,
		Rested:   answers.PDFRested,
		GMNotes:  answers.PDFGMNotes,
		Journal:  answers.PDFJournal,
		Cards:    answers.PDFCards,
	}
	return out
}

// paper is the size that is set, or else the locale's.
func (e *Exporter) paper() export.Paper {
	paper, err := export.ParsePaper(e.env.Settings.Paper, e.env.Getenv)
	if err != nil {
		return export.A4
	}
	return paper
}
