package window

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"muster/sheets"
	"muster/sheets/library"
	"muster/ui/widgets"
)

// offerUpdate shows how a player's copy differs from the library's, and offers
// to take some of the changes. Whatever is chosen, then goes on to the next.
func (w *Window) offerUpdate(known library.State, theirs *sheets.Document, then func()) {
	settle := func(label string, makeStep func() (library.Step, error)) widgets.Answer {
		return widgets.Answer{Label: label, Do: func(sheets.Given) error {
			step, err := makeStep()
			if err == nil && w.commitImport(step) {
				w.stage.Soon(then)
			}
			return err
		}}
	}
	by := func(clash library.Clash) func() (library.Step, error) {
		return func() (library.Step, error) {
			return library.Import([]*sheets.Document{theirs}, clash, w.workspace.Get)
		}
	}
	prompt := widgets.Prompt{
		Title: "Another version of " + known.Doc.Title(), Message: sheets.Sentence(&library.KnownError{Known: known}),
		Answers: []widgets.Answer{settle("Keep both", by(library.KeepBoth)), settle("Replace", by(library.Replace))},
	}
	if differences := known.Doc.Differences(theirs); len(differences) > 0 {
		list := newDifferenceList(w.stage, differences)
		prompt.Body, prompt.Width = list.content, 660
		prompt.Message = "Tick the changes to take. What the GM keeps track of, such as wounds and ammunition, starts unticked, so that it survives."
		prompt.Answers = slices.Insert(prompt.Answers, 0, settle("Take the ticked changes", func() (library.Step, error) {
			after, err := known.Doc.Take(list.ticked())
			step := library.Revise("Update "+known.Doc.Title(), known.Doc, after)
			step.Changes[0].Before = known
			return step, err
		}))
	}
	w.stage.Ask(widgets.Anchor{}, prompt)
}

// A differenceList is a table of differences, each with a tick box.
type differenceList struct {
	content     fyne.CanvasObject
	differences []sheets.Difference
	taken       []bool
}

func newDifferenceList(stage *widgets.Stage, differences []sheets.Difference) *differenceList {
	const rowHeight, mostRows, longest = 30, 11, 200
	differences = slices.Concat(sheets.Untracked(differences), slices.DeleteFunc(slices.Clone(differences), func(diff sheets.Difference) bool { return !diff.Tracked }))
	l := &differenceList{differences: differences, taken: make([]bool, len(differences))}
	line := func(first fyne.CanvasObject, style widgets.Style, texts ...string) fyne.CanvasObject {
		cells := []fyne.CanvasObject{widgets.Sized(26, 0, first)}
		for _, text := range texts {
			cells = append(cells, widgets.NewText(cmp.Or(sheets.Shorten(text, longest), "–"), style))
		}
		return widgets.Row(8, []float32{0, 1.1, 1, 1}, cells...)
	}
	rows := widgets.Column(0)
	for i, diff := range differences {
		check := stage.NewCheck("", func(on bool) { l.taken[i] = on })
		l.taken[i] = !diff.Tracked
		check.Set(l.taken[i])
		rows.Objects = append(rows.Objects, widgets.Rule(), line(check, widgets.Paragraph, diff.Label, diff.Mine, diff.Theirs))
	}
	heading := line(widgets.Gap(), widgets.Heading, "WHAT", "IN THE LIBRARY", "IN THE NEW COPY")
	l.content = widgets.Column(3, heading, widgets.Sized(0, rowHeight*float32(min(len(differences)+1, mostRows)), stage.NewPage(rows)))
	return l
}

func (l *differenceList) ticked() (ticked []sheets.Difference) {
	for i, diff := range l.differences {
		if l.taken[i] {
			ticked = append(ticked, diff)
		}
	}
	return ticked
}
