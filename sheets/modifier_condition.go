package sheets

import (
	"errors"
	"fmt"
	"slices"

	"muster/sheets/internal/modifier"
)

// The list of a sheet's conditions, and the actions on it.
const (
	KeyConditions         = "conditions"
	ActionAddCondition    = "add_condition"
	ActionRemoveCondition = "remove_condition"
)

// conditionsVersion is the format version that has conditions, which a sheet of any game may need.
const conditionsVersion = 2

// A condition is one that a sheet bears. It has its own copy of what it does, and so needs no book.
type condition struct {
	Record
	RowModifiers
	name            string
	stops, out      bool
	rounds, minutes Maybe[int]
	lastCount
}

var (
	conditionNameSpec = Text(KeyName, "Condition")
	stopsSpec         = Flag("stops", "Stops its bearer from acting")
	outSpec           = Flag("out", "Counts as out of the fight")

	conditionArg = RowOf(KeyConditions, KeyName, "Condition").Needed()
)

func conditionsList(rows *[]condition) List {
	return ListOf(KeyConditions, "Conditions", "condition", rows, condition{}).Sparse()
}

func (c *condition) Title() string { return c.name }

func (c *condition) Fields() []Field {
	own := []Field{
		conditionNameSpec.At(&c.name).SinceVersion(conditionsVersion),
		modifiersSpec.At(&c.Modifiers).Sparse(),
		stopsSpec.At(&c.stops).Sparse(),
		outSpec.At(&c.out).Sparse(),
	}
	return c.WithNotes(slices.Concat(own, c.timer().fields())...)
}

func (c *condition) timer() timer { return timer{&c.rounds, &c.minutes, &c.lastCount} }

func (c *condition) duration() modifier.Duration { return c.timer().left() }

// Bears reports whether the character has the condition with a name.
func (b *Base) Bears(name string) bool { return b.conditionNamed(name) >= 0 }

func (b *Base) conditionNamed(name string) int {
	for i := range b.conditions {
		if SameName(b.conditions[i].name, name) {
			return i
		}
	}
	return -1
}

// Stopped says which condition keeps the character from acting, or returns nil.
func (b *Base) Stopped() error {
	for i := range b.conditions {
		if c := &b.conditions[i]; c.stops || c.out {
			return fmt.Errorf("%s cannot act (%s)", b.Who("the character"), NameOr(c.name, "a condition"))
		}
	}
	return nil
}

func (b *Base) hasLeftFight() bool {
	return slices.ContainsFunc(b.conditions, func(c condition) bool { return c.out })
}

// Inflicting is the call that gives a hit's target a condition, for as long as it usually lasts.
func Inflicting(name string) Call {
	return Call{Action: ActionAddCondition, Args: Given{KeyName: name}}
}

func (d *Document) addConditionArgs() []Spec {
	name := conditionNameSpec.Needed()
	name.Options = d.NamesOffered(KeyConditions)
	return []Spec{name, effectRoundsArg, effectMinutesArg}
}

func (d *Document) addCondition(p *Play) error {
	if p.has(effectRoundsArg) && p.has(effectMinutesArg) {
		return errors.New("a condition lasts for rounds or for minutes, but not both")
	}
	name := p.value(conditionNameSpec).Text
	d.base().startCondition(p, name, p.value(effectRoundsArg).Int(), p.value(effectMinutesArg).Int())
	p.Headline(Neutral, "%s", d.base().conditions[d.base().conditionNamed(name)].name)
	return nil
}

// StartCondition gives the character a condition, for as long as it usually lasts.
func (b *Base) StartCondition(p *Play, name string) { b.startCondition(p, name, 0, 0) }

// StartConditionFor is StartCondition for so many minutes, unless that is 0.
func (b *Base) StartConditionFor(p *Play, name string, minutes int) {
	b.startCondition(p, name, 0, minutes)
}

// startCondition starts one that is already borne over again, and never stacks it.
func (b *Base) startCondition(p *Play, name string, rounds, minutes int) {
	listed := b.doc.game.conditionNamed(name)
	begun := condition{name: listed.Name, stops: listed.Stops, out: listed.Out}
	begun.Modifiers = listed.Modifiers
	if own := b.House().Entry(KeyConditions, name); own != nil {
		begun = condition{}
		FillRow(&begun, own)
	}
	switch {
	case rounds > 0 || minutes > 0:
		begun.rounds, begun.minutes = Maybe[int]{rounds, rounds > 0}, Maybe[int]{minutes, minutes > 0}
	case listed.Rounds > 0 && !begun.rounds.Known && !begun.minutes.Known:
		begun.rounds = Some(listed.Rounds)
	}
	if begun.rounds.Known && !listed.OwnTurns {
		begun.before = p.request.Turn
	}
	b.endConditionsIf(p, func(old *condition) bool {
		return listed.Group != "" && !SameName(old.name, name) && b.doc.game.conditionNamed(old.name).Group == listed.Group
	})
	if i := b.conditionNamed(name); i >= 0 {
		begun.Record = b.conditions[i].Record
		b.conditions[i] = begun
	} else {
		b.conditions = append(b.conditions, begun)
	}
	b.doc.rowModifiers.Store(nil)
	p.Say("%s: %s, %s.", b.Who("The character"), begun.name, begun.duration())
}

func (d *Document) removeCondition(p *Play) error {
	ended := d.base().conditions[p.value(conditionArg).Int()]
	p.Headline(Neutral, "End of %s", ended.name)
	d.base().endConditionsIf(p, func(c *condition) bool { return c.ID == ended.ID })
	return nil
}

// EndCondition ends the one with a name, if the character has it, and says so.
func (b *Base) EndCondition(p *Play, name string) {
	b.endConditionsIf(p, func(c *condition) bool { return SameName(c.name, name) })
}

func (b *Base) endConditionsIf(p *Play, over func(*condition) bool) {
	var kept []condition
	for _, c := range b.conditions {
		if over(&c) {
			p.Say("%s ends for %s.", NameOr(c.name, "A condition"), b.Who("the character"))
			b.doc.rowModifiers.Store(nil)
		} else {
			kept = append(kept, c)
		}
	}
	b.conditions = kept
}
