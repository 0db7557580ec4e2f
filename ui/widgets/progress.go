package widgets

import (
	"fyne.io/fyne/v2"

	"muster/ui/theme"
)

// A Progress is a toast that stays while something slow is under way.
type Progress struct {
	stage *Stage
	toast fyne.CanvasObject
	meter *Meter
}

// ShowProgress shows an empty bar, and a button that calls cancel.
func (s *Stage) ShowProgress(text string, cancel func()) *Progress {
	p := &Progress{stage: s, meter: NewSlimMeter(6)}
	label := NewText(text, Style{Color: theme.Paper, Fit: Ellipsis})
	line := Row(14, []float32{1}, Column(5, label, p.meter), s.NewButton(Face{Label: "Cancel"}, cancel))
	p.toast = Sized(380, 0, On(Look{Fill: theme.Ink, Radius: 8}, Inset(9, 14, line)))
	s.toast = p.toast
	Replace(s.layer, p.toast, s.tip)
	return p
}

// Set fills a share of the bar, and brings it back if another toast has come and gone.
func (p *Progress) Set(share float32) {
	p.meter.Set(Reading{Share: share, Color: theme.Accent})
	if p.stage.toast == nil {
		p.stage.toast = p.toast
		Replace(p.stage.layer, p.toast, p.stage.tip)
	}
}

// Close removes it.
func (p *Progress) Close() { p.stage.dismiss(p.toast) }
