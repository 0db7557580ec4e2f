package widgets

import (
	"fmt"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"muster/rules/dice"
	"muster/ui/theme"
)

// A bar is the chance of the totals from one to another.
type bar struct {
	from, to        int
	chance, atLeast float64
}

// barsOf gives each total a bar, or each few if there are many. A tail too thin to see is left off.
func barsOf(odds dice.Odds) []bar {
	const mostBars, unseen = 100, 1e-5
	outcomes := odds.Outcomes
	for odds.NoMax && len(outcomes) > 1 && outcomes[len(outcomes)-1].Chance < unseen {
		outcomes = outcomes[:len(outcomes)-1]
	}
	atLeast := 1.0
	for odds.NoMin && len(outcomes) > 1 && outcomes[0].Chance < unseen {
		atLeast, outcomes = atLeast-outcomes[0].Chance, outcomes[1:]
	}
	low, high := outcomes[0].Total, outcomes[len(outcomes)-1].Total
	step := (high-low)/mostBars + 1
	bars := make([]bar, (high-low)/step+1)
	for _, outcome := range outcomes {
		bars[(outcome.Total-low)/step].chance += outcome.Chance
	}
	for i := range bars {
		bars[i].from, bars[i].to, bars[i].atLeast = low+i*step, min(high, low+(i+1)*step-1), max(0, atLeast)
		atLeast -= bars[i].chance
	}
	return bars
}

func (b bar) String() string {
	totals := strconv.Itoa(b.from)
	if b.to > b.from {
		totals += " to " + strconv.Itoa(b.to)
	}
	return fmt.Sprintf("%s: %.3g%%.   %d or more: %.3g%%.", totals, 100*b.chance, b.from, 100*b.atLeast)
}

// An OddsChart draws a distribution as bars. The pointer or the arrow keys pick one to read.
type OddsChart struct {
	Target
	bars     []bar
	surfaces []fyne.CanvasObject
	reading  *Text
	chosen   int
}

// NewOddsChart returns a chart with its likeliest total picked.
func (s *Stage) NewOddsChart(odds dice.Odds) *OddsChart {
	c := &OddsChart{bars: barsOf(odds), reading: NewText("", Style{Bold: true, Fit: Shrink})}
	for i, b := range c.bars {
		c.surfaces = append(c.surfaces, NewSurface(Look{}))
		if b.chance > c.bars[c.chosen].chance+1e-12 {
			c.chosen = i
		}
	}
	end := func(total int, open bool, align fyne.TextAlign) fyne.CanvasObject {
		label := strconv.Itoa(total)
		if open {
			label += " and beyond"
		}
		return NewText(label, Style{Size: 12, Color: theme.Muted, Align: align})
	}
	mean := NewText(fmt.Sprintf("mean %.4g", odds.Mean), Style{Size: 12, Color: theme.Muted, Align: fyne.TextAlignCenter})
	lowest := end(c.bars[0].from, odds.NoMin, fyne.TextAlignLeading)
	highest := end(c.bars[len(c.bars)-1].to, odds.NoMax, fyne.TextAlignTrailing)
	axis := EvenRow(0, lowest, mean, highest)
	c.init(s, c, Look{}, Column(3, c.reading, Box(barLayout{c.bars, c.bars[c.chosen].chance}, c.surfaces...), Rule(), axis))
	c.choose(c.chosen)
	return c
}

func (c *OddsChart) choose(index int) {
	c.chosen = max(0, min(index, len(c.bars)-1))
	c.reading.Set(c.bars[c.chosen].String())
	for i, surface := range c.surfaces {
		look := Look{Fill: theme.Edge}
		if i == c.chosen {
			look.Fill = theme.Ink
		} else if i > c.chosen {
			look.Fill = theme.Accent
		}
		surface.(*Surface).Set(look)
	}
}

// FocusGained implements fyne.Focusable. The picked bar shows where the keyboard is.
func (c *OddsChart) FocusGained() {}

// MouseIn implements desktop.Hoverable.
func (c *OddsChart) MouseIn(event *desktop.MouseEvent) { c.MouseMoved(event) }

// MouseMoved implements desktop.Hoverable.
func (c *OddsChart) MouseMoved(event *desktop.MouseEvent) {
	c.choose(int(event.Position.X / c.Size().Width * float32(len(c.bars))))
}

// TypedKey implements fyne.Focusable.
func (c *OddsChart) TypedKey(event *fyne.KeyEvent) {
	switch event.Name {
	case fyne.KeyLeft:
		c.choose(c.chosen - 1)
	case fyne.KeyRight:
		c.choose(c.chosen + 1)
	default:
		c.Target.TypedKey(event)
	}
}

type barLayout struct {
	bars    []bar
	tallest float64
}

func (barLayout) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(0, 170) }

func (l barLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	width := size.Width / float32(len(objects))
	for i, object := range objects {
		height := whole(size.Height * float32(l.bars[i].chance/l.tallest))
		if l.bars[i].chance > 0 {
			height = max(1, height)
		}
		left := whole(float32(i) * width)
		place(object, left, size.Height-height, whole(float32(i+1)*width)-left-max(1, whole(width/8)), height)
	}
}
