package widgets

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"muster/ui/theme"
)

// An Anchor is where a popup opens. The zero Anchor is the middle of the window.
type Anchor struct {
	at     fyne.Position
	height float32
}

// Under anchors a popup to an object.
func Under(object fyne.CanvasObject) Anchor { return Anchor{positionOf(object), object.Size().Height} }

// At anchors a popup to a point.
func At(position fyne.Position) Anchor { return Anchor{at: position} }

// A popup is a card over the whole window. A casual one closes at a click
// outside it; any other waits for its answer.
type popup struct {
	widget.BaseWidget
	stage  *Stage
	anchor Anchor
	width  float32
	card   fyne.CanvasObject
	layers *fyne.Container
	casual bool // nothing is lost by closing it
}

func (s *Stage) open(anchor Anchor, width float32, content fyne.CanvasObject) *popup {
	s.hideTip(s.tipOwner)
	card := On(Look{Fill: theme.Card, Stroke: theme.Edge, Radius: 9}, content)
	p := &popup{stage: s, anchor: anchor, casual: anchor != (Anchor{}), width: width, card: card}
	veil := Look{}
	if anchor == (Anchor{}) {
		veil.Fill = theme.Shadow
	}
	p.layers = container.New(popupLayout{p}, NewSurface(veil), NewSurface(Look{Fill: theme.Shadow, Radius: 11}), p.card)
	p.ExtendBaseWidget(p)
	s.popups = append(s.popups, p)
	s.canvas.Overlays().Add(p)
	s.Relayout()
	return p
}

// Show puts any content in a popup, and returns what closes it.
func (s *Stage) Show(anchor Anchor, width float32, content fyne.CanvasObject) (dismiss func()) {
	return s.open(anchor, min(width, s.canvas.Size().Width-2*edgeGap), content).close
}

// Room is the size of the window.
func (s *Stage) Room() fyne.Size { return s.canvas.Size() }

// close removes the popup, and any that were opened over it.
func (p *popup) close() {
	if i := slices.Index(p.stage.popups, p); i >= 0 {
		p.stage.unfocus()
		p.stage.popups = p.stage.popups[:i]
		p.stage.canvas.Overlays().Remove(p)
	}
	for _, work := range p.stage.whenFree {
		p.stage.Soon(func() { p.stage.WhenFree(work) })
	}
	p.stage.whenFree = nil
}

func (p *popup) Tapped(event *fyne.PointEvent) {
	at, size := event.Position.Subtract(p.card.Position()), p.card.Size()
	inside := at.X >= 0 && at.Y >= 0 && at.X <= size.Width && at.Y <= size.Height
	if !inside && p.casual {
		p.close()
	}
}

func (p *popup) TappedSecondary(event *fyne.PointEvent) { p.Tapped(event) }

func (p *popup) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(p.layers) }

func (p *popup) arrange() {
	p.Resize(p.stage.Room())
	p.layers.Layout.Layout(p.layers.Objects, p.Size())
}

type popupLayout struct{ *popup }

func (popupLayout) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (p popupLayout) Layout(objects []fyne.CanvasObject, bounds fyne.Size) {
	veil, shadow := objects[0], objects[1]
	size := fyne.NewSize(p.width, whole(min(heightAt(p.card, p.width), bounds.Height-2*edgeGap)))
	at := beside(p.anchor.at, p.anchor.height, size, bounds)
	if p.anchor == (Anchor{}) {
		at = fyne.NewPos(whole((bounds.Width-size.Width)/2), whole((bounds.Height-size.Height)/3))
	}
	veil.Resize(bounds)
	place(shadow, at.X-1, at.Y+1, size.Width+2, size.Height+3)
	place(p.card, at.X, at.Y, size.Width, size.Height)
}
