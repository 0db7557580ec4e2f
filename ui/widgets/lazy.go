package widgets

import (
	"fyne.io/fyne/v2"
)

// A Lazy is an Island on a Page that is built, and kept up to date, only while
// it is in view or nearly. So a long list costs what a screenful does.
type Lazy struct {
	Island
	// OnLastEnter, if set, is told of Enter in its last field, before the keyboard moves on.
	OnLastEnter func()

	box         *fyne.Container
	build       func() fyne.CanvasObject
	update      func()
	near, stale bool
}

// NewLazy returns a Lazy that takes up the guessed height until it is built.
// update brings what was built up to date.
func NewLazy(guess float32, build func() fyne.CanvasObject, update func()) *Lazy {
	l := &Lazy{box: Stack(), build: build, update: update, stale: true}
	l.content, l.height = l.box, guess
	l.ExtendBaseWidget(l)
	return l
}

func (l *Lazy) built() bool { return len(l.box.Objects) > 0 }

// InView reports whether it is in view on its page, or nearly.
func (l *Lazy) InView() bool { return l.near }

// Touch says that it is out of date.
func (l *Lazy) Touch() {
	l.stale = true
	if l.near {
		l.Wake()
	}
}

// Wake builds it or brings it up to date, wherever it is.
func (l *Lazy) Wake() {
	if !l.stale {
		return
	}
	l.stale = false
	if !l.built() {
		Replace(l.box, l.build())
	} else {
		l.update()
	}
	l.Relayout()
}

// Resize implements fyne.Widget.
func (l *Lazy) Resize(size fyne.Size) {
	if !l.built() {
		l.BaseWidget.Resize(size)
	} else {
		l.Island.Resize(size)
	}
}
