package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

// A Page is the scrolling middle of the window. The wheel moves it over any
// field, and it follows the keyboard's focus.
type Page struct {
	widget.BaseWidget
	scroll *container.Scroll
	wheel  *wheelCatcher
}

// NewPage returns a Page, which takes the place of the stage's last.
func (s *Stage) NewPage(content fyne.CanvasObject) *Page {
	p := s.scrolling(content)
	s.Follow(p)
	return p
}

func (s *Stage) scrolling(content fyne.CanvasObject) *Page {
	p := &Page{scroll: container.NewVScroll(content)}
	p.wheel = &wheelCatcher{scroll: p.scroll}
	p.wheel.ExtendBaseWidget(p.wheel)
	p.ExtendBaseWidget(p)
	p.scroll.OnScrolled = func(fyne.Position) { s.hideTip(s.tipOwner) }
	return p
}

// Follow makes a page the one that follows the keyboard's focus.
func (s *Stage) Follow(page *Page) { s.page = page }

// CreateRenderer implements fyne.Widget.
func (p *Page) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewStack(p.scroll, p.wheel))
}

// A wheelCatcher lies over the page and answers only to the wheel, which an
// Entry would otherwise swallow.
type wheelCatcher struct {
	widget.BaseWidget
	scroll *container.Scroll
}

func (w *wheelCatcher) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(Gap()) }

func (w *wheelCatcher) Scrolled(event *fyne.ScrollEvent) { w.scroll.Scrolled(event) }

// reveal scrolls the page until the object, if it is on it, is in view.
func (s *Stage) reveal(object fyne.CanvasObject) {
	if s.page == nil || s.Busy() {
		return
	}
	scroll := s.page.scroll
	at := positionOf(object).Subtract(positionOf(scroll))
	if at.X < 0 || at.X >= scroll.Size().Width || object.Size().Height > scroll.Size().Height/2 {
		return
	}
	const breathing = 12
	below := at.Y + object.Size().Height + breathing - scroll.Size().Height
	if shift := min(at.Y-breathing, max(0, below)); shift != 0 {
		limit := scroll.Content.Size().Height - scroll.Size().Height
		scroll.ScrollToOffset(fyne.NewPos(0, max(0, min(limit, scroll.Offset.Y+shift))))
	}
}
