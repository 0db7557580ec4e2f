package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// An Island is a part of a screen that lays itself out. Stage.Relayout passes
// it by, so that fifty that have not changed cost next to nothing.
type Island struct {
	widget.BaseWidget
	content fyne.CanvasObject
	height  float32
}

// NewIsland returns an Island, which takes any width and the height that it then needs.
func NewIsland(content fyne.CanvasObject) *Island {
	i := &Island{content: content}
	i.ExtendBaseWidget(i)
	return i
}

// Relayout lays the island out again, after changes to what it shows.
func (i *Island) Relayout() {
	relayout(i.content)
	i.height = i.content.MinSize().Height
}

// Held implements Holder.
func (i *Island) Held() fyne.CanvasObject { return i.content }

// MinSize implements fyne.Widget.
func (i *Island) MinSize() fyne.Size { return fyne.NewSize(0, i.height) }

// Resize implements fyne.Widget.
func (i *Island) Resize(size fyne.Size) {
	widthChanged := size.Width != i.Size().Width
	i.BaseWidget.Resize(size)
	if widthChanged {
		i.Relayout()
	}
}

// CreateRenderer implements fyne.Widget.
func (i *Island) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(i.content) }
