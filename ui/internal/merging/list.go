package merging

import (
	"cmp"

	"fyne.io/fyne/v2"

	"muster/internal/merge"
	"muster/sheets"
	"muster/ui/theme"
	"muster/ui/widgets"
)

// A changeList is a table of a merge's differences, grouped by who made them, each with a tick box.
type changeList struct {
	content     *fyne.Container
	stage       *widgets.Stage
	differences []sheets.Difference
	checks      []*widgets.Check
}

func newChangeList(stage *widgets.Stage, m merge.Merge) *changeList {
	l := &changeList{stage: stage, content: widgets.Column(0)}
	if len(m.Differences) == 0 {
		return l
	}
	l.content.Objects = append(l.content.Objects, changeLine(widgets.Gap(), widgets.Heading, "WHAT", "IN YOUR LIBRARY", "IN THE COPY"))
	conflicts := "Changed in both: tick to take the copy's"
	if !m.HasBase {
		conflicts = "Different: tick to take the copy's"
	}
	l.addGroup(conflicts, theme.Of(sheets.Caution, theme.Ink), m.Conflicts())
	l.addGroup("Changed only in the copy", theme.Accent, m.By(sheets.Theirs))
	l.addGroup("Changed only in your library", theme.Muted, m.By(sheets.Mine))
	return l
}

func (l *changeList) addGroup(title string, color fyne.ThemeColorName, differences []sheets.Difference) {
	const longest = 120
	if len(differences) == 0 {
		return
	}
	var checks []*widgets.Check
	var rows []fyne.CanvasObject
	for _, diff := range differences {
		check := l.stage.NewCheck("", nil)
		check.Set(diff.ChangedBy == sheets.Theirs)
		mine, theirs := merge.Excerpts(diff, longest)
		checks = append(checks, check)
		rows = append(rows, widgets.Rule(), changeLine(check, widgets.Paragraph, labelOf(diff), mine, theirs))
	}
	heading := []fyne.CanvasObject{widgets.NewText(title, widgets.Style{Bold: true, Color: color, Fit: widgets.Shrink})}
	if len(differences) > 1 && differences[0].ChangedBy == sheets.Both {
		heading = append(heading, l.tickAll(checks))
	}
	l.content.Objects = append(l.content.Objects, widgets.Inset(5, 0, widgets.Row(8, []float32{1}, heading...)))
	l.content.Objects = append(l.content.Objects, rows...)
	l.differences = append(l.differences, differences...)
	l.checks = append(l.checks, checks...)
}

// labelOf says what a value in conflict started from, so that two wounds can be added up.
func labelOf(diff sheets.Difference) string {
	const longest = 20
	if diff.ChangedBy != sheets.Both || diff.Was == "" || len(diff.Was) > longest {
		return diff.Label
	}
	return diff.Label + " (was " + diff.Was + ")"
}

func (l *changeList) tickAll(checks []*widgets.Check) fyne.CanvasObject {
	return l.stage.NewButton(widgets.Face{Label: "Tick all", Emphasis: widgets.Quiet}, func() {
		for _, check := range checks {
			check.Set(true)
		}
	})
}

func changeLine(first fyne.CanvasObject, style widgets.Style, texts ...string) fyne.CanvasObject {
	cells := []fyne.CanvasObject{widgets.Sized(26, 0, first)}
	for _, text := range texts {
		cells = append(cells, widgets.NewText(cmp.Or(text, "–"), style))
	}
	return widgets.Row(14, []float32{0, 1.1, 1, 1}, cells...)
}

func (l *changeList) ticked() (ticked []sheets.Difference) {
	for i, diff := range l.differences {
		if l.checks[i].Checked() {
			ticked = append(ticked, diff)
		}
	}
	return ticked
}
