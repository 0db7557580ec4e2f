package brawl

import (
	"cmp"
	"slices"

	"muster/sheets"
	"muster/sheets/internal/rule"
)

const (
	actionPunch = "punch"
	actionFlip  = "flip_table"
)

var guardArg = rule.Int(sheets.Whole("guard", "Target's guard").Or("7"))

var rules = slices.Concat(
	rule.ForPool((*brawler).pool, (*brawler).who), // damage and heal
	rule.Rules[*brawler]{
		{
			Key:     actionPunch,
			Label:   "Punch",
			Help:    "Rolls d10 + Swing. At the target's guard or more, it does d4 damage.",
			Args:    []sheets.Spec{guardArg.Spec},
			Allowed: (*brawler).canSwing,
			Chance:  (*brawler).chanceToPunch,
			Run:     (*brawler).punch,
		},
		rule.Shared(sheets.ActionTurn, func(b *brawler) sheets.Action { return b.EndTurn(b.who()) }),
	},
)

func (b *brawler) Actions() []sheets.Action                { return rules.Actions(b) }
func (b *brawler) Action(key string) (sheets.Action, bool) { return rules.Action(b, key) }

func (b *brawler) canSwing(sheets.Args) error {
	return cmp.Or(sheets.Score{Label: brawnSpec.Label, Base: &b.brawn}.Filled(), b.CanAct())
}

func (b *brawler) chanceToPunch(args sheets.Args) float64 {
	needed := guardArg.Of(args) - b.swing().Int()
	return float64(min(10, max(0, 11-needed))) / 10
}

func (b *brawler) punch(p *sheets.Play) error {
	roll, err := p.Dice.Die(10, "Punch")
	if err != nil {
		return err
	}
	total := roll + b.swing().Int()
	hits := total >= guardArg.Of(p)
	p.Report("hit", sheets.FlagValue(hits))
	if !hits {
		p.Headline(sheets.Bad, "Punch: miss")
		p.Say("%s misses: %d against %d.", b.who(), total, guardArg.Of(p))
		return nil
	}
	damage, err := p.Dice.Die(4, "Damage")
	if err != nil {
		return err
	}
	p.Headline(sheets.Good, "Punch: hit for %d", damage)
	p.Say("%s hits: %d against %d.", b.who(), total, guardArg.Of(p))
	p.Inflict(damage, nil)
	return nil
}

// Spreads lists what he can do to several others at once.
func (b *brawler) Spreads(targets []sheets.Character) []sheets.Action {
	return []sheets.Action{{
		Key:     actionFlip,
		Label:   "Flip a table",
		Help:    "Each target in turn takes d6 damage, less his Swing.",
		Allowed: b.canSwing,
		Run:     func(p *sheets.Play) error { return b.flipTable(p, targets) },
	}}
}

func (b *brawler) flipTable(p *sheets.Play, targets []sheets.Character) error {
	p.Say("%s flips a table.", b.who())
	for i, character := range targets {
		target := character.(*brawler)
		roll, err := p.Dice.Die(6, "Damage to "+target.who())
		if err != nil {
			return err
		}
		p.InflictOn(i, roll-target.swing().Int(), nil)
	}
	return nil
}
