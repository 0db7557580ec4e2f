package board

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"muster/ui/widgets"
)

// A slot holds a button of the turn's panel. It never narrows, so that the buttons after it hold still as the odds come and go.
type slot struct {
	widget.BaseWidget
	button *widgets.Button
	// optional hides the button while it is refused.
	optional bool
	// crowdedOut hides it while there is no room.
	crowdedOut bool
	widest     float32
}

func newSlot(button *widgets.Button) *slot {
	s := &slot{button: button}
	s.ExtendBaseWidget(s)
	return s
}

func (s *slot) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(s.button) }

func (s *slot) Held() fyne.CanvasObject { return s.button }

func (s *slot) Visible() bool { return s.isOffered() && !s.crowdedOut }

func (s *slot) isOffered() bool { return !s.optional || s.button.Face().Refusal == "" }

func (s *slot) MinSize() fyne.Size {
	need := s.button.MinSize()
	s.widest = max(s.widest, need.Width)
	return fyne.NewSize(s.widest, need.Height)
}
