package board

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"muster/ui/theme"
	"muster/ui/widgets"
)

// An orderRow is a member in the turn order, which can be dragged up and down.
type orderRow struct {
	widget.BaseWidget
	pane                      *orderPane
	id                        string
	lazy                      *widgets.Lazy
	target                    *widgets.Target
	initiative, name, caption *widgets.Text
	shown                     standing
	dragged                   float32
}

func newOrderRow(pane *orderPane, id string) *orderRow {
	r := &orderRow{pane: pane, id: id}
	r.lazy = widgets.NewLazy(orderRowHeight, r.build, r.draw)
	r.ExtendBaseWidget(r)
	return r
}

func (r *orderRow) build() fyne.CanvasObject {
	pane, id := r.pane, r.id
	r.initiative = widgets.NewText("", widgets.Style{Bold: true, Align: fyne.TextAlignCenter, Fit: widgets.Shrink})
	r.name = widgets.NewText("", widgets.Style{Size: 12.5, Bold: true, Fit: widgets.Shrink})
	r.caption = widgets.NewText("", widgets.Style{Size: 10.5, Fit: widgets.Wrap})
	number := pane.stage.NewTarget(widgets.Look{Fill: theme.Paper, Stroke: theme.Edge, Radius: 5}, widgets.Sized(30, 26, r.initiative))
	number.SetTip("Type in initiative")
	number.OnPress = func() { pane.askInitiative(id, widgets.Under(r)) }
	line := widgets.Row(7, []float32{0, 1}, number, widgets.Column(-2, r.name, r.caption))
	r.target = pane.stage.NewTarget(widgets.Look{}, widgets.Inset(0, 5, line))
	r.target.OnPress = func() { pane.rowMenu(id, widgets.Under(r)) }
	r.draw()
	return r
}

func (r *orderRow) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(r.target) }

func (r *orderRow) Held() fyne.CanvasObject { return r.target }

func (r *orderRow) MinSize() fyne.Size {
	return fyne.NewSize(0, max(orderRowHeight, r.target.MinSize().Height))
}

func (r *orderRow) show(s standing) {
	if s != r.shown {
		r.shown = s
		r.lazy.Touch()
	}
}

func (r *orderRow) draw() {
	s := r.shown
	look, name, caption := s.inks()
	r.target.SetLook(look)
	r.initiative.Set(cmp.Or(s.initiative(), "–"))
	r.name.Set(s.Name)
	r.name.SetColor(name)
	r.caption.SetOrHide(s.caption())
	r.caption.SetColor(caption)
}

// Dragged implements fyne.Draggable.
func (r *orderRow) Dragged(event *fyne.DragEvent) {
	if r.pane.position(r.id) > 0 {
		r.dragged += event.Dragged.DY
		if r.shown.Idle {
			r.target.SetLook(widgets.CardLook) // or it would show what it passes over
		}
		r.target.Move(fyne.NewPos(6, r.dragged))
	}
}

// DragEnd implements fyne.Draggable.
func (r *orderRow) DragEnd() {
	rows := r.pane.rowsPassed(r.lazy, r.dragged)
	r.dragged = 0
	r.target.Move(fyne.Position{})
	r.draw()
	r.pane.move(r.id, rows)
}
