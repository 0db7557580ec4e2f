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

// panes lays out the library, the middle and the tray. The sides give way to
// the sheet in a small window, where a rail switches between them.
type panes struct {
	window       *Window
	content      *fyne.Container
	toggle       *widgets.Button
	size         fyne.Size // as last laid out
	showsLibrary bool      // rather than the tray, if it must be one
}

func newPanes(w *Window, middle fyne.CanvasObject) *panes {
	p := &panes{window: w}
	p.toggle = w.stage.NewButton(widgets.Face{Icon: theme.ListIcon, Emphasis: widgets.Quiet, Tip: "Show the library, or the dice"}, func() { p.prefer(!p.showsLibrary) })
	rail := widgets.On(widgets.Look{Fill: theme.Panel}, widgets.Inset(6, 2, widgets.Column(0, p.toggle)))
	p.content = widgets.Box(p, rail, w.sidebar.content, middle, w.tray.content)
	return p
}

// prefer brings one side into view.
func (p *panes) prefer(library bool) {
	if library != p.showsLibrary {
		p.showsLibrary = library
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
	case p.showsLibrary:
		rail, left, right = railWidth, right, 0
	default:
		rail, left = railWidth, 0
	}
	x := float32(0)
	for i, width := range []float32{rail, left, size.Width - rail - left - right, right} {
		if widgets.SetVisible(objects[i], width > 0); width > 0 {
			objects[i].Move(fyne.NewPos(x, 0))
			objects[i].Resize(fyne.NewSize(width, size.Height))
		}
		x += width
	}
	if size != p.size {
		p.size = size
		p.window.stage.Soon(func() {
			p.window.rememberSize()
			p.window.stage.Relayout()
		})
	}
}

// focusNext moves the keyboard on to the library, the middle or the tray.
func (p *panes) focusNext() {
	w := p.window
	switch {
	case w.stage.HasFocus(w.sidebar.content):
		w.stage.FocusIn(w.middle)
	case w.stage.HasFocus(w.middle):
		w.tray.startRoll()
	default:
		p.prefer(true)
		w.stage.FocusIn(w.sidebar.panes.body)
	}
}
