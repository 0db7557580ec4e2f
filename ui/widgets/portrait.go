package widgets

import (
	"bytes"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"muster/sheets/portrait"
	"muster/ui/theme"
)

// A Portrait is a sheet's picture, or a stand-in, in a square.
type Portrait struct {
	fyne.CanvasObject
	picture *canvas.Image
	side    float32
	shown   []byte
}

// NewPortrait returns an empty Portrait.
func NewPortrait(side float32) *Portrait {
	p := &Portrait{side: side, picture: &canvas.Image{FillMode: canvas.ImageFillContain, CornerRadius: side / 10}}
	p.picture.Hide()
	p.CanvasObject = Sized(side, side, container.NewStack(Inset(side/5, side/5, NewIcon(theme.PersonIcon, theme.Accent)), p.picture))
	return p
}

// Set changes the picture. One that cannot be drawn leaves the stand-in.
func (p *Portrait) Set(data []byte) {
	if bytes.Equal(data, p.shown) {
		return
	}
	p.shown = data
	p.picture.Image, _ = portrait.Square(data, int(2*p.side))
	SetVisible(p.picture, p.picture.Image != nil)
	p.picture.Refresh()
}
