package board

import (
	"fyne.io/fyne/v2"

	"muster/sheets/portrait"
	"muster/sheets/session"
	"muster/ui/widgets"
)

// A handoutScreen is the players' view while a handout fills it, as it is built for one size.
type handoutScreen struct {
	island  *widgets.Island
	size    fyne.Size
	handout *session.Handout
}

func (p *Players) showHandout(handout *session.Handout) {
	size := p.root.Size()
	if p.picture == nil {
		p.picture = newHandoutPicture(p.stage, portrait.LargeSide)
	}
	if !p.handout.shows(handout, size) {
		p.handout = newHandoutScreen(handout, p.picture.content, size, p.scale)
	}
	p.fillWith(p.handout.island)
	p.picture.show(handout)
}

func (s *handoutScreen) shows(handout *session.Handout, size fyne.Size) bool {
	return s != nil && s.size == size && s.handout.Title() == handout.Title() && s.handout.Text() == handout.Text() &&
		s.handout.HasPicture() == handout.HasPicture()
}

func newHandoutScreen(handout *session.Handout, picture fyne.CanvasObject, size fyne.Size, scale float32) *handoutScreen {
	gap, margin := 14*scale, 60*scale
	title := widgets.NewText(handout.Title(), widgets.Style{Size: 32 * scale, Bold: true, Fit: widgets.Shrink, Align: fyne.TextAlignCenter})
	room := fyne.NewSize(size.Width-2*margin, size.Height-title.MinSize().Height-4*gap)
	body := picture
	switch {
	case !handout.HasPicture():
		body = widgets.Column(0, largestText(handout.Text(), room, 36*scale, fyne.TextAlignLeading))
	case handout.Text() != "":
		room.Height /= 3
		caption := largestText(handout.Text(), room, 22*scale, fyne.TextAlignCenter)
		body = widgets.Between(nil, picture, widgets.Inset(gap/2, 0, caption))
	}
	page := widgets.Between(widgets.Inset(gap/2, 0, title), body, nil)
	return &handoutScreen{island: widgets.NewIsland(widgets.Inset(gap, margin, page)), size: size, handout: handout}
}

// largestText sets a text in the largest type, up to a size, at which all of it fits.
func largestText(text string, room fyne.Size, size float32, align fyne.TextAlign) *widgets.Text {
	const smallest, step = 7, 0.9
	for {
		set := widgets.NewText(text, widgets.Style{Size: size, Fit: widgets.Wrap, Align: align})
		set.Resize(room)
		if set.MinSize().Height <= room.Height || size <= smallest {
			return set
		}
		size *= step
	}
}
