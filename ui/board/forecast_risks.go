package board

import (
	"strings"

	"fyne.io/fyne/v2"

	"muster/sheets/session"
	"muster/ui/theme"
	"muster/ui/widgets"
)

const noFigure = "–"

var signsForWords = strings.NewReplacer("under ", "<", "over ", ">")

func shortPercent(share float64) string { return signsForWords.Replace(session.Percent(share)) }

// riskBars show how often each of the party ends the fight down, and how much of that is dead.
type riskBars struct {
	content fyne.CanvasObject
	list    *fyne.Container
	rows    []*riskRow
}

type riskRow struct {
	content          fyne.CanvasObject
	name, down, dead *widgets.Text
	downBar, deadBar *widgets.Surface
	bar              *fyne.Container
	lengths          barLengths
}

func newRiskBars() *riskBars {
	heading := func(title string, color fyne.ThemeColorName) *widgets.Text {
		return widgets.NewText(title, widgets.Style{Size: theme.Small, Bold: true, Color: color, Align: fyne.TextAlignTrailing})
	}
	r := &riskBars{list: widgets.Column(2)}
	down, dead := heading("Down", theme.Warning), heading("Dead", theme.Bad)
	headings := riskColumns(widgets.NewText("At the end", widgets.Caption), widgets.Gap(), down, dead)
	r.content = widgets.Column(2, headings, r.list)
	return r
}

func riskColumns(name, bar, down, dead fyne.CanvasObject) fyne.CanvasObject {
	const figureWidth = 36
	return widgets.Row(4, []float32{4, 3}, name, bar, widgets.Sized(figureWidth, 0, down), widgets.Sized(figureWidth, 0, dead))
}

func newRiskRow() *riskRow {
	figure := widgets.Style{Size: 12, Align: fyne.TextAlignTrailing}
	r := &riskRow{
		name:    widgets.NewText("", widgets.Style{Size: 12, Fit: widgets.Ellipsis}),
		down:    widgets.NewText("", figure),
		dead:    widgets.NewText("", figure),
		downBar: widgets.NewSurface(widgets.Look{}),
		deadBar: widgets.NewSurface(widgets.Look{}),
		lengths: barLengths{1, 0, 0},
	}
	r.bar = widgets.Box(r.lengths, widgets.NewSurface(widgets.Look{Fill: theme.Line, Radius: 3}), r.downBar, r.deadBar)
	r.content = riskColumns(r.name, r.bar, r.down, r.dead)
	return r
}

// show takes the names from the party as it is now. figures may be nil.
func (r *riskBars) show(party []*session.Member, figures *session.Forecast, old bool) {
	if len(r.rows) != len(party) {
		r.rows = make([]*riskRow, len(party))
		objects := make([]fyne.CanvasObject, len(party))
		for i := range party {
			r.rows[i] = newRiskRow()
			objects[i] = r.rows[i].content
		}
		widgets.Replace(r.list, objects...)
	}
	for i, row := range r.rows {
		row.name.Set(party[i].Name())
		if figures != nil && len(figures.Members) == len(party) {
			row.show(figures.Members[i], old)
			continue
		}
		row.show(session.MemberRisk{}, true)
		row.down.Set(noFigure)
		row.dead.Set(noFigure)
	}
}

func (r *riskRow) show(risk session.MemberRisk, old bool) {
	ink, down, dead := theme.Ink, theme.Amber, theme.Bad
	if old {
		ink, down, dead = theme.Muted, theme.Edge, theme.Muted
	}
	r.down.Set(shortPercent(risk.Down))
	r.dead.Set(shortPercent(risk.Dead))
	r.down.SetColor(ink)
	r.dead.SetColor(ink)
	r.downBar.Set(widgets.Look{Fill: down, Radius: 3})
	r.deadBar.Set(widgets.Look{Fill: dead, Radius: 3})
	if r.lengths[1] != risk.Down || r.lengths[2] != risk.Dead {
		r.lengths[1], r.lengths[2] = risk.Down, risk.Dead
		widgets.Replace(r.bar, r.bar.Objects...)
	}
}

// barLengths lays bars over one another, each a share of the width.
type barLengths []float64

func (barLengths) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(0, 10) }

func (l barLengths) Layout(bars []fyne.CanvasObject, size fyne.Size) {
	for i, bar := range bars {
		widgets.SetVisible(bar, l[i] > 0)
		bar.Resize(fyne.NewSize(partOf(size.Width, l[i]), size.Height))
	}
}

// partOf is a share of a length in whole pixels, and never too small to see.
func partOf(length float32, share float64) float32 {
	return max(2, float32(int(length*float32(share))))
}
