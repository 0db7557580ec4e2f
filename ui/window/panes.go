package window

import (
	"fyne.io/fyne/v2"

	"muster/ui/theme"
	"muster/ui/widgets"
)

var smallestWindow = fyne.NewSize(840, 520)

const (
	railWidth = 30
	// Below this width there is room beside the sheet for the library or the tray, but not both.
	roomForBoth = 1000
)

// A side is one of the two side panes.
type side bool

const (
	traySide    side = false
	librarySide side = true
)

// panes lays out the library, the middle and the tray. The sides give way to
// the sheet in a small window, where a rail switches between them.
type panes struct {
	stage     *widgets.Stage
	content   *fyne.Container
	onResized func()
	size      fyne.Size // as last laid out
	shown     side      // if there is room for only one
}

func newPanes(stage *widgets.Stage, library, middle, tray fyne.CanvasObject, onResized func()) *panes {
	p := &panes{stage: stage, onResized: onResized}
	face := widgets.Face{Icon: theme.ListIcon, Emphasis: widgets.Quiet, Tip: "Show the library, or the dice"}
	toggle := stage.NewButton(face, func() { p.show(!p.shown) })
	rail := widgets.On(widgets.Look{Fill: theme.Panel}, widgets.Inset(6, 2, widgets.Column(0, toggle)))
	p.content = widgets.Box(p, rail, library, middle, tray)
	return p
}

// show brings one side into view.
func (p *panes) show(wanted side) {
	if wanted != p.shown {
		p.shown = wanted
		widgets.Replace(p.content, p.content.Objects...)
	}
}

func (*panes) MinSize([]fyne.CanvasObject) fyne.Size {
	const menuBar = 30
	return smallestWindow.SubtractWidthHeight(0, menuBar)
}

func (p *panes) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	share := func(part, least, most float32) float32 { return float32(int(max(least, min(most, size.Width*part)))) }
	rail, left, right := float32(0), share(0.175, 190, 280), share(0.22, 232, 380)
	switch {
	case size.Width >= roomForBoth:
	case p.shown == librarySide:
		rail, left, right = railWidth, right, 0
	default:
		rail, left = railWidth, 0
	}
	x := float32(0)
	for i, width := range []float32{rail, left, size.Width - rail - left - right, right} {
		widgets.SetVisible(objects[i], width > 0)
		if width > 0 {
			objects[i].Move(fyne.NewPos(x, 0))
			objects[i].Resize(fyne.NewSize(width, size.Height))
		}
		x += width
	}
	if size != p.size {
		p.size = size
		p.stage.Soon(func() {
			p.onResized()
			p.stage.Relayout()
		})
	}
}
