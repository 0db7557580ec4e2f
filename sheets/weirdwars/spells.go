package weirdwars

import (
	"muster/sheets"
	"muster/sheets/internal/build"
	"muster/sheets/internal/rule"
)

type spell struct {
	build.Spell
	drain string
}

var (
	blankSpell = spell{Spell: build.Spell{Level: 1}}
	drainSpec  = sheets.Dice("drain", "Drain").Explained("The subdual damage that casting costs. Its dice are in the book.")
)

func (s *spell) Fields() []sheets.Field { return s.SpellFields(drainSpec.At(&s.drain)) }

var spellRules = rule.Rules[*character]{
	{
		Key:     build.ActionCast,
		Label:   "Cast",
		Help:    "Rolls the spell's dice, and then its drain, which the caster takes as subdual damage.",
		Args:    []sheets.Spec{build.SpellArg.Spec},
		Allowed: (*character).canAct,
		Run:     (*character).cast,
	},
}

func (c *character) cast(p *sheets.Play) error {
	chosen := &c.spells[build.SpellArg.Of(p)]
	p.Say("%s casts %s.", c.who(), chosen.Called())
	if err := chosen.TakeEffect(p, sheets.Given{modernArg.Key: "false"}); err != nil {
		return err
	}
	if chosen.drain == "" {
		p.Say("Its drain is blank, so it costs nothing: the dice are in the book.")
		p.Report("drain", sheets.WholeValue(0))
		return nil
	}
	rolled, err := p.Roll(chosen.drain, "Drain")
	if err != nil {
		return err
	}
	drain, before := max(0, rolled.Total), c.status()
	c.wounds.subdual += drain
	p.Say("Drain %s, for %d subdual damage in all.", rolled.AtLeast(0), c.wounds.subdual)
	p.Report("drain", sheets.WholeValue(drain))
	c.sayNewStatus(p, before)
	return nil
}

// isCaster reports whether any of the character's classes is a listed one that casts spells.
func (c *character) isCaster() bool {
	for i := range c.classes {
		if known, _ := c.book.class(c.classes[i].name); known.Casts {
			return true
		}
	}
	return false
}
