package widgets

import (
	"strconv"

	"fyne.io/fyne/v2"

	"muster/sheets"
	"muster/ui/theme"
)

// mostPips is as many as can be counted at a glance. A larger counter is shown as numbers.
const mostPips = 12

// Pips draws a counter as a ring for each use, filled while it is left. If onSet is not nil, a click on a
// filled ring uses it and those after it, and a click on an empty one gives it back.
func (s *Stage) Pips(counter sheets.Counter, side float32, onSet func(left int)) fyne.CanvasObject {
	pressable := func(look Look, content fyne.CanvasObject, tip string, left int) fyne.CanvasObject {
		if onSet == nil {
			return On(look, content)
		}
		target := s.NewTarget(look, content)
		target.SetTip(tip)
		target.OnPress = func() { onSet(left) }
		return target
	}
	if counter.Max > mostPips || counter.Max == 0 || counter.Now > counter.Max {
		text := NewText(strconv.Itoa(counter.Now)+" of "+strconv.Itoa(counter.Max), Style{Size: side * 0.8, Bold: true})
		return pressable(Look{Radius: 5}, Inset(0, 3, text), "Click to use one.", max(0, counter.Now-1))
	}
	rings := make([]fyne.CanvasObject, counter.Max)
	for i := range rings {
		look, tip, left := Look{Fill: theme.Accent, Radius: side / 2}, "Click to use it.", i
		if i >= counter.Now {
			look, tip, left = Look{Fill: theme.Card, Stroke: theme.Muted, Radius: side / 2}, "Click to have it back.", i+1
		}
		rings[i] = Sized(side, side, pressable(look, Gap(), tip, left))
	}
	return Row(side/6, nil, rings...)
}
