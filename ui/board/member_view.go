package board

import (
	"fyne.io/fyne/v2"

	"muster/sheets"
	"muster/sheets/session"
	"muster/ui/theme"
	"muster/ui/widgets"
)

const memberMenuTip = "Attack, status, effects, give the turn, remove"

// A memberView is what a card and a row share. Either is drawn again only when its sheet or its marks change.
type memberView struct {
	*widgets.Lazy
	id    string
	sheet *sheets.Document
	marks marks
	tags  fyne.CanvasObject // what hangs on its border, if anything
}

func (v *memberView) show(m *session.Member, marked marks) {
	if marked != v.marks || m.Sheet != v.sheet {
		v.marks, v.sheet = marked, m.Sheet
		v.Touch()
	}
}

// withPicked is all the picked members if the view's is one of them, and otherwise that one alone.
func (b *Board) withPicked(v *memberView) []*session.Member {
	if v.marks.selected {
		return b.pickedMembers()
	}
	return only(b.table.Member(v.id))
}

func readingOnBoard(track sheets.Track, values *sheets.Values) widgets.Reading {
	reading := widgets.ReadingOf(track, values)
	if reading.Color == theme.Accent {
		reading.Color = theme.Good // at a glance, a red accent would look like a wound
	}
	return reading
}
