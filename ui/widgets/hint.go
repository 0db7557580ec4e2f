package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"muster/ui/theme"
)

// A hint shows a tip while the pointer is over its content. Unlike a Target, it is no stop for Tab.
type hint struct {
	widget.BaseWidget
	stage   *Stage
	content fyne.CanvasObject
	words   func() string
}

// NewHint gives content a tip, whose words are asked for when it shows. There may be none.
func (s *Stage) NewHint(content fyne.CanvasObject, words func() string) fyne.CanvasObject {
	h := &hint{stage: s, content: content, words: words}
	h.ExtendBaseWidget(h)
	return h
}

func (h *hint) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(h.content) }
func (h *hint) MinSize() fyne.Size                  { return h.content.MinSize() }
func (h *hint) Held() fyne.CanvasObject             { return h.content }
func (h *hint) MouseIn(*desktop.MouseEvent)         { h.stage.showTip(h, h.words(), theme.Ink) }
func (h *hint) MouseMoved(*desktop.MouseEvent)      {}
func (h *hint) MouseOut()                           { h.stage.hideTip(h) }
