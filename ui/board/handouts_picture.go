package board

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"muster/sheets/portrait"
	"muster/sheets/session"
	"muster/ui/theme"
	"muster/ui/widgets"
)

// A handoutPicture is unpacked in the background, and only when it has changed.
type handoutPicture struct {
	stage   *widgets.Stage
	side    int // the most pixels that are worth keeping
	content fyne.CanvasObject
	image   *canvas.Image
	trouble *widgets.Text
	shown   *session.Handout
}

func newHandoutPicture(stage *widgets.Stage, side int) *handoutPicture {
	p := &handoutPicture{
		stage:   stage,
		side:    side,
		image:   &canvas.Image{FillMode: canvas.ImageFillContain, ScaleMode: canvas.ImageScaleFastest},
		trouble: widgets.NewText("", widgets.Style{Color: theme.Muted, Fit: widgets.Wrap, Align: fyne.TextAlignCenter}),
	}
	p.image.Hide()
	p.content = widgets.Stack(p.trouble, p.image)
	return p
}

func (p *handoutPicture) show(handout *session.Handout) {
	if p.shown != nil && p.shown.HasPictureOf(handout) {
		return
	}
	p.shown = handout
	p.draw(nil, "")
	if !handout.HasPicture() {
		return
	}
	go func() {
		picture, err := unpackHandout(handout, p.side)
		p.stage.Soon(func() {
			switch {
			case p.shown != handout:
			case err != nil:
				p.draw(nil, "The picture is damaged.")
			default:
				p.draw(picture, "")
			}
		})
	}()
}

func unpackHandout(handout *session.Handout, side int) (image.Image, error) {
	data, err := handout.Picture()
	if err != nil {
		return nil, err
	}
	return portrait.Within(data, side)
}

func (p *handoutPicture) draw(picture image.Image, trouble string) {
	p.trouble.Set(trouble)
	p.image.Image = picture
	p.image.Resize(p.content.Size())
	widgets.SetVisible(p.image, picture != nil)
	p.image.Refresh()
	canvas.Refresh(p.content)
}
