package board

import (
	"math"

	"fyne.io/fyne/v2"

	"muster/ui/widgets"
)

const (
	controlGap = 5
	mostLines  = 6
	// raggedEdge is about how much of a line goes unused, where the next control does not fit.
	raggedEdge = 50
)

// steadyLines sets the turn's controls in as many lines whoever is acting, so that the cards under them hold still.
// The last object opens a menu of the slots that there is no room for, and is shown only if there are any.
type steadyLines struct {
	// expected is how wide the controls of the busiest turn would be on one line.
	expected float32
	width    float32 // as last laid out
}

func (l *steadyLines) lines() int {
	if l.width <= raggedEdge {
		return 1
	}
	return max(1, min(mostLines, int(math.Ceil(float64(l.expected/(l.width-raggedEdge))))))
}

func (l *steadyLines) MinSize([]fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(0, float32(l.lines())*(widgets.ControlHeight+controlGap)-controlGap)
}

func (l *steadyLines) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	l.width = size.Width
	if len(objects) == 0 {
		return
	}
	controls, rest := objects[:len(objects)-1], objects[len(objects)-1]
	_, fits := l.place(controls, 0)
	if !fits {
		end, _ := l.place(controls, widthOf(rest)+controlGap)
		rest.Move(end)
		rest.Resize(fyne.NewSize(widthOf(rest), widgets.ControlHeight))
	}
	widgets.SetVisible(rest, !fits)
}

// place leaves some room spare on the last line. It returns where the controls end, and whether all of them fit.
func (l *steadyLines) place(controls []fyne.CanvasObject, spare float32) (end fyne.Position, fits bool) {
	line, fits := 1, true
	for _, control := range controls {
		s, isSlot := control.(*slot)
		if isSlot {
			s.crowdedOut = false
		}
		if !control.Visible() {
			continue
		}
		width := min(widthOf(control), l.width)
		if end.X+width > l.width && line < l.lines() {
			line, end = line+1, fyne.NewPos(0, end.Y+widgets.ControlHeight+controlGap)
		}
		if isSlot && (!fits || line == l.lines() && end.X+width > l.width-spare) {
			s.crowdedOut, fits = true, false
			continue
		}
		control.Move(end)
		control.Resize(fyne.NewSize(width, widgets.ControlHeight))
		end.X += width + controlGap
	}
	return end, fits
}

func widthOf(object fyne.CanvasObject) float32 {
	return float32(math.Ceil(float64(object.MinSize().Width)))
}
