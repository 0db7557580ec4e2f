package board

import (
	"fyne.io/fyne/v2"

	"muster/ui/widgets"
)

// statusLine sets a card's facts beside its status, or under it if they would be cut short there.
type statusLine struct {
	facts *widgets.Text
	width float32 // as last laid out
}

// factsAt is where the facts start.
func (l *statusLine) factsAt(status fyne.Size) fyne.Position {
	const gap, smallestText = 4, 9.5
	need := fyne.MeasureText(l.facts.String(), smallestText, fyne.TextStyle{}).Width
	if need > 0 && status.Width+gap+need > l.width {
		return fyne.NewPos(0, status.Height)
	}
	return fyne.NewPos(status.Width+gap, 0)
}

func (l *statusLine) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(0, l.factsAt(objects[0].MinSize()).Y+l.facts.MinSize().Height)
}

func (l *statusLine) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	l.width = size.Width
	status := objects[0].MinSize()
	objects[0].Resize(status)
	at := l.factsAt(status)
	l.facts.Move(at)
	l.facts.Resize(fyne.NewSize(max(0, size.Width-at.X), l.facts.MinSize().Height))
}
