package sheets

import (
	"fmt"
	"slices"
)

// A Lapse is an effect or a condition whose time has run out, written so that a session can keep it.
type Lapse struct {
	List   string
	Values Given
}

// LapsesTo lists the effects and conditions that had a time to run, and that a later version of the sheet has lost.
func (d *Document) LapsesTo(later *Document) (lapses []Lapse) {
	was, is := d.base(), later.base()
	for i := range was.Effects {
		effect := &was.Effects[i]
		if effect.timer().isRunning() && !slices.ContainsFunc(is.Effects, effect.isSameAs) {
			lapses = append(lapses, lapseOf(effectsKey, effect))
		}
	}
	for i := range was.conditions {
		if c := &was.conditions[i]; c.timer().isRunning() && !is.Bears(c.name) {
			lapses = append(lapses, lapseOf(KeyConditions, c))
		}
	}
	return lapses
}

func lapseOf(list string, row Row) Lapse {
	lapse := Lapse{List: list, Values: Given{}}
	for _, field := range row.Fields() {
		if text := field.get().String(); text != "" {
			lapse.Values[field.Key] = text
		}
	}
	return lapse
}

// Revive brings a lapse back until a turn begins. If the sheet has been given the same again since, that stands.
func (d *Document) Revive(lapse Lapse, until Turn) (Played, error) {
	return d.playTime(func(b *Base, p *Play) error {
		switch lapse.List {
		case effectsKey:
			b.reviveEffect(p, lapse.Values, until)
		case KeyConditions:
			b.reviveCondition(p, lapse.Values, until)
		default:
			return fmt.Errorf("only an effect or a condition can come back, and not %s", quote(lapse.List))
		}
		return nil
	})
}

func (b *Base) reviveEffect(p *Play, values Given, until Turn) {
	var effect Effect
	FillRow(&effect, values)
	if slices.ContainsFunc(b.Effects, effect.isSameAs) || b.doc.effectKey(effect) == "" {
		return
	}
	effect.timer().runOutAt(until)
	b.Effects = append(b.Effects, effect)
	p.Say("%s (%s) is back.", effect.Name, Signed(effect.Amount))
}

func (b *Base) reviveCondition(p *Play, values Given, until Turn) {
	var revived condition
	FillRow(&revived, values)
	group := b.doc.game.conditionNamed(revived.name).Group
	isInGroup := func(c condition) bool { return group != "" && b.doc.game.conditionNamed(c.name).Group == group }
	if b.Bears(revived.name) || slices.ContainsFunc(b.conditions, isInGroup) {
		return
	}
	revived.timer().runOutAt(until)
	b.conditions = append(b.conditions, revived)
	b.doc.rowModifiers.Store(nil)
	p.Say("%s is back for %s.", NameOr(revived.name, "A condition"), b.Who("the character"))
}
