package editor

import (
	"slices"

	"fyne.io/fyne/v2"

	"muster/sheets"
	"muster/ui/theme"
	"muster/ui/widgets"
)

// What a player has added for use in play takes no room until there is some.

// switches turn situational feats and gear on and off. They go beside the attacks.
func (e *Editor) switches() fyne.CanvasObject {
	flow := widgets.Flow(10)
	var shown []sheets.Switch
	var shownOf *sheets.Values
	var following updates
	e.follow(func() {
		if shownOf != nil && e.values.SameRowsAndModifiers(shownOf) {
			return
		}
		switches := e.doc.Switches()
		shownOf = e.values
		widgets.SetVisible(flow, len(switches) > 0)
		if slices.Equal(switches, shown) {
			following.run()
			return
		}
		shown, following = switches, updates{}
		e.collect(&following, func() {
			objects := make([]fyne.CanvasObject, len(switches))
			for i, one := range switches {
				objects[i] = e.switchFor(one)
			}
			widgets.Replace(flow, objects...)
		})
	})
	return flow
}

func (e *Editor) switchFor(one sheets.Switch) fyne.CanvasObject {
	check := e.bind(one.On, func(spec sheets.Spec, onEdit func(string) error) *widgets.Field {
		spec.Label = sheets.Shorten(one.Label, 30)
		return e.stage.NewField(spec, onEdit)
	})
	if one.Amount == "" {
		return check
	}
	return widgets.Row(2, nil, check, widgets.Sized(40, 0, e.field(one.Amount)))
}

// ownCounters draws the player's own counters as pips.
func (e *Editor) ownCounters() fyne.CanvasObject {
	const side = 17
	flow := widgets.Flow(14)
	strip := widgets.On(widgets.CardLook, widgets.Inset(5, 10, flow))
	strip.Hide()
	var shown []sheets.Counter
	e.followAtRest(func() {
		counters := e.doc.Counters()
		if slices.Equal(counters, shown) {
			return
		}
		shown = counters
		objects := make([]fyne.CanvasObject, len(counters))
		for i, counter := range counters {
			label := widgets.NewText(sheets.Shorten(counter.Label, 30), widgets.Style{Size: 12, Bold: true, Color: theme.Accent})
			objects[i] = widgets.Row(6, nil, label, e.stage.Pips(counter, side, func(left int) { e.perform(counter.SetTo(left)) }))
		}
		widgets.Replace(flow, objects...)
		widgets.SetVisible(strip, len(counters) > 0)
	})
	return strip
}
