package board

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"muster/sheets"
	"muster/sheets/session"
	"muster/ui/theme"
	"muster/ui/widgets"
)

// barHeight stands a bar on the floor, a share of the height tall.
type barHeight float64

func (barHeight) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (h barHeight) Layout(bars []fyne.CanvasObject, size fyne.Size) {
	height := partOf(size.Height, float64(h))
	bars[0].Move(fyne.NewPos(0, size.Height-height))
	bars[0].Resize(fyne.NewSize(size.Width, height))
}

// A roundsChart shows how long the fights took.
type roundsChart struct {
	stage       *widgets.Stage
	content     fyne.CanvasObject
	bars        *fyne.Container
	first, last *widgets.Text

	shown *session.Forecast
	old   bool
}

func newRoundsChart(stage *widgets.Stage) *roundsChart {
	const height = 38
	end := widgets.Style{Size: theme.Small, Color: theme.Muted}
	c := &roundsChart{stage: stage, bars: widgets.Stack(), first: widgets.NewText("", end), last: widgets.NewText("", end)}
	end.Align = fyne.TextAlignCenter
	axis := widgets.Row(0, []float32{0, 1}, c.first, widgets.NewText("rounds", end), c.last)
	c.content = widgets.Column(0, widgets.Sized(0, height, c.bars), widgets.Rule(), axis)
	return c
}

func (c *roundsChart) show(figures *session.Forecast, old bool) {
	if figures == c.shown && old == c.old {
		return
	}
	c.shown, c.old = figures, old
	if figures == nil {
		widgets.Replace(c.bars)
		c.first.Set("")
		c.last.Set("")
		return
	}
	spans, look := spansOf(figures.Spread), widgets.Look{Fill: theme.Accent}
	if old {
		look.Fill = theme.Edge
	}
	tallest := slices.MaxFunc(spans, func(a, b roundSpan) int { return cmp.Compare(a.share, b.share) }).share
	bars := make([]fyne.CanvasObject, len(spans))
	for i, span := range spans {
		bar := widgets.NewSurface(look)
		widgets.SetVisible(bar, span.share > 0)
		bars[i] = c.stage.NewHint(widgets.Box(barHeight(span.share/tallest), bar), span.String)
	}
	widgets.Replace(c.bars, widgets.EvenRow(2, bars...))
	c.first.Set("1")
	c.last.Set(spans[len(spans)-1].end())
}

// A roundSpan is the share of fights that took from so many rounds to so many.
type roundSpan struct {
	from, to int
	andMore  bool
	share    float64
}

// spansOf gives each round a bar, or each few if there are many. The longest hundredth of the fights go in the last.
func spansOf(spread []float64) []roundSpan {
	const fewestBars, mostBars, tail = 6, 20, 0.01
	rounds := len(spread)
	for longer := 0.0; rounds > 1 && longer+spread[rounds-1] <= tail; rounds-- {
		longer += spread[rounds-1]
	}
	step := (rounds-1)/mostBars + 1
	spans := make([]roundSpan, max(fewestBars, (rounds-1)/step+1))
	for i := range spans {
		spans[i].from, spans[i].to = i*step+1, (i+1)*step
	}
	for i, share := range spread {
		span := &spans[min(i/step, len(spans)-1)]
		span.share += share
		span.andMore = i >= span.to
	}
	return spans
}

func (s roundSpan) end() string {
	if s.andMore {
		return strconv.Itoa(s.to) + "+"
	}
	return strconv.Itoa(s.to)
}

func (s roundSpan) String() string {
	length := sheets.Count(s.from, "round")
	switch {
	case s.andMore:
		length += " or more"
	case s.to > s.from:
		length = fmt.Sprintf("%d to %d rounds", s.from, s.to)
	}
	return length + ": " + session.Percent(s.share) + " of fights"
}
