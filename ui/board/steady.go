package board

import (
	"fyne.io/fyne/v2"

	"muster/ui/widgets"
)

// steadyHeight keeps an object as tall as it has been at its width, so that what is under it holds still.
type steadyHeight struct {
	holding        bool
	width, tallest float32
}

// hold starts or stops the holding, which begins afresh each time.
func (s *steadyHeight) hold(on bool) {
	if on != s.holding {
		s.holding, s.tallest = on, 0
	}
}

func (s *steadyHeight) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	if size.Width != s.width || !s.holding {
		s.width, s.tallest = size.Width, 0
	}
	object := objects[0]
	object.Resize(fyne.NewSize(size.Width, object.Size().Height))
	object.Resize(fyne.NewSize(size.Width, object.MinSize().Height))
	s.tallest = max(s.tallest, object.Size().Height)
}

func (s *steadyHeight) MinSize(objects []fyne.CanvasObject) fyne.Size {
	// In a narrow panel, most turns need the line about the round and two lines of buttons.
	const narrow, threeLines = 700, 3*widgets.ControlHeight + 8
	need := objects[0].MinSize()
	need.Height = max(need.Height, s.tallest)
	if s.holding && s.width < narrow {
		need.Height = max(need.Height, threeLines)
	}
	return need
}
