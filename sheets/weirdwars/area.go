package weirdwars

import (
	"fmt"
	"slices"
	"strconv"

	"muster/rules/weirdwars"
	"muster/sheets"
)

// An areaSave is the saving throw that everyone in an area makes.
type areaSave struct {
	kind      *save
	dc, bonus int
}

// saveAgainstFire is the save against suppression or a spray.
func saveAgainstFire(kind *save, rounds, guns int, group bool) areaSave {
	dc, bonus := weirdwars.AreaFire(rounds, guns, group)
	return areaSave{kind: kind, dc: dc, bonus: bonus}
}

func (a areaSave) String() string {
	text := fmt.Sprintf("Everyone in the area makes a %s save against DC %d", a.kind.Label, a.dc)
	if a.bonus > 0 {
		text += fmt.Sprintf(", at +%d", a.bonus)
	}
	return text
}

func (a areaSave) report(p *sheets.Play) {
	p.Report("dc", sheets.WholeValue(a.dc))
	p.Report("save_bonus", sheets.WholeValue(a.bonus))
}

func (a areaSave) checkFor(target *character) weirdwars.Check {
	return weirdwars.Check{Bonus: target.saveBonus(a.kind) + a.bonus, DC: a.dc, Naturals: true}
}

// A rolledSave is one target's.
type rolledSave struct {
	place, total int
	failed       bool
}

// rollFor has the targets save in the order named, and marks and reports how they fared. The dead do not roll.
func (a areaSave) rollFor(p *sheets.Play, targets []*character) ([]rolledSave, error) {
	p.Say("%s.", a)
	rolled := make([]rolledSave, 0, len(targets))
	failed := sheets.Value{Kind: sheets.KindWords}
	for place, target := range targets {
		if target.IsDead() {
			p.Mark(alreadyDead(place, target))
			continue
		}
		name := target.Who("The target")
		check, err := a.checkFor(target).Roll(p.Dice, a.kind.Label+" save for "+name)
		if err != nil {
			return nil, err
		}
		verdict := "saved"
		if !check.Passed() {
			verdict, failed.Words = "failed", append(failed.Words, name)
		}
		p.Say("%s %s: %s.", name, verdict, check.Sum())
		p.Mark(sheets.Mark{Target: place, Roll: sheets.Some(check.Total()), Verdict: verdict, Spared: check.Passed()})
		rolled = append(rolled, rolledSave{place: place, total: check.Total(), failed: !check.Passed()})
	}
	p.Report("failed", failed)
	return rolled, nil
}

func onlyFailures(saves []rolledSave) []rolledSave {
	return slices.DeleteFunc(slices.Clone(saves), func(save rolledSave) bool { return !save.failed })
}

func alreadyDead(place int, target *character) sheets.Mark {
	return sheets.Mark{Target: place, Verdict: "already " + target.creature.wordFor(dead)}
}

// markMissed spares every target but the dead.
func (e encounter) markMissed(p *sheets.Play) {
	for place, target := range e.targets {
		if target.IsDead() {
			p.Mark(alreadyDead(place, target))
		} else {
			p.Mark(sheets.Mark{Target: place, Verdict: "missed", Spared: true})
		}
	}
	p.Report("failed", sheets.Value{Kind: sheets.KindWords})
}

// engulf rolls a shot's damage once, and has each target make a Reflex save for half.
func (e encounter) engulf(p *sheets.Play, s shot, dc int, details sheets.Given) ([]rolledSave, error) {
	damage, err := s.rollDamage(p)
	if err != nil {
		return nil, err
	}
	p.Report("damage", sheets.WholeValue(damage))
	p.Headline(sheets.Good, "%s: %d damage, Reflex DC %d for half", s.weapon.Called(), damage, dc)
	saves, err := areaSave{kind: reflexSave, dc: dc}.rollFor(p, e.targets)
	for _, save := range saves {
		if save.failed {
			p.InflictOn(save.place, damage, details)
		} else {
			p.InflictOn(save.place, damage/2, details)
		}
	}
	return saves, err
}

var fromBlast = sheets.Given{blastArg.Key: "true"}

// blastCue offers the session's blast, for the WM to pick who is caught. With a DC of 0 there is no save.
// The details are for the damage that it does.
func blastCue(label, damage string, dc int, details sheets.Given) sheets.Cue {
	args := details.With(sheets.Given{"damage": damage})
	if dc > 0 {
		args[dcArg.Key] = strconv.Itoa(dc)
	}
	return sheets.Cue{Label: label, Call: sheets.Call{Action: "blast", Args: args}}
}
