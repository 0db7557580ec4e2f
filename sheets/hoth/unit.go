package hoth

import (
	"cmp"
	"fmt"
	"strconv"

	"muster/rules/hoth"
	"muster/sheets"
)

type unit struct {
	sheets.Base
	side                 string
	hero                 bool
	figures, move, reach sheets.Maybe[int]
	lost                 int
}

var (
	sideSpec    = sheets.Choice("side", "Side", sheets.Choices("empire", "rebellion")...)
	heroSpec    = sheets.Flag("hero", "Hero")
	figuresSpec = sheets.Whole("figures", "Figures").AtLeast(0)
	moveSpec    = sheets.Whole("move", "Move").AtLeast(0)
	rangeSpec   = sheets.Whole("range", "Range").AtLeast(0)
)

func (u *unit) Copy() sheets.Character { return new(*u) }
func (u *unit) Lists() []sheets.List   { return nil }
func (u *unit) Warnings() []string     { return nil }
func (u *unit) who() string            { return u.Who("The unit") }

func (u *unit) Fields() []sheets.Field {
	return []sheets.Field{
		sideSpec.At(&u.side), figuresSpec.At(&u.figures), heroSpec.At(&u.hero), moveSpec.At(&u.move), rangeSpec.At(&u.reach),
		sheets.Whole("wounds.figures", "Figures lost").AtLeast(0).At(&u.lost),
	}
}

func (u *unit) Summary() string {
	if u.hero {
		return sheets.Listed(sheets.Spoken(u.side), "hero")
	}
	return sheets.Spoken(u.side)
}

func (u *unit) pool() sheets.Pool {
	return sheets.Pool{Spec: figuresSpec, Full: u.figures, Lost: &u.lost, LostAs: "lost", Effects: u.Effects}
}

var statuses = sheets.UnitStatuses("Reduced", "Destroyed")

func (u *unit) Derived() []sheets.Cell {
	return []sheets.Cell{u.pool().Cell(nil), u.StatusCell(statuses, u.pool().Status(statuses), "")}
}

// CanAct implements sheets.Actor.
func (u *unit) CanAct() error {
	if cmp.Or(u.StatusOverride, u.pool().Status(statuses)) == "destroyed" {
		return fmt.Errorf("%s is destroyed", u.who())
	}
	return nil
}

func (u *unit) isTarget(sheets.Args) error { return cmp.Or(u.pool().Filled(), u.CanAct()) }

func (u *unit) Actions() []sheets.Action {
	return append(u.pool().Actions(u.who()),
		sheets.Action{
			Key: "take_fire", Label: "Take fire", Help: "Rolls the die against this unit.", Allowed: u.isTarget, Run: u.takeFire,
			Args: []sheets.Spec{sheets.Flag("attacker_hero", "From a hero").Or("false")},
		},
		sheets.Action{Key: "move", Label: "Move", Help: "One of the player's two actions.", Allowed: func(sheets.Args) error { return u.CanAct() }, Run: func(p *sheets.Play) error {
			p.Say("%s moves.", u.who())
			return nil
		}},
		u.attackAction(nil), u.EndTurn(u.who()),
	)
}

// Dealings implements sheets.Dealer.
func (u *unit) Dealings(other sheets.Character) []sheets.Action {
	return []sheets.Action{u.attackAction(other.(*unit))}
}

func rollDie(p *sheets.Play) (hoth.Face, error) {
	roll, err := p.Dice.Die(6, "1–2 miss, 3–4 hit, 5–6 Force hit")
	if err != nil {
		return hoth.Miss, err
	}
	face := hoth.FaceOf(roll)
	if p.Headline(sheets.Good, "%s", sheets.Spoken(string(face))); face == hoth.Miss {
		p.Headline(sheets.Bad, "Miss")
	}
	p.Say("The die shows %d: %s.", roll, map[hoth.Face]string{hoth.Miss: "a miss", hoth.Hit: "a hit", hoth.ForceHit: "a Force hit"}[face])
	p.Report("face", sheets.TextValue(string(face)))
	p.Report("hit", sheets.FlagValue(face != hoth.Miss))
	return face, nil
}

func (u *unit) takeFire(p *sheets.Play) error {
	face, err := rollDie(p)
	lost := face.Takes(u.pool().Now(), p.Flag("attacker_hero"))
	u.lost += lost
	if p.Headline(sheets.Neutral, "Missed"); lost > 0 {
		p.Headline(sheets.Bad, "Loses %s", sheets.Count(lost, "figure"))
	}
	p.Say("%s has %s left.", u.who(), sheets.Count(u.pool().Now(), "figure"))
	p.Report("lost", sheets.WholeValue(lost))
	return err
}

// attackAction is toward a target, which may be nil.
func (u *unit) attackAction(target *unit) sheets.Action {
	return sheets.Action{
		Key: "attack", Label: "Attack", Help: "One of the player's two actions: rolls the die.", Chance: func(sheets.Args) float64 { return 4.0 / 6 },
		Allowed: func(args sheets.Args) error {
			if target != nil {
				return cmp.Or(u.CanAct(), target.isTarget(args))
			}
			return u.CanAct()
		},
		Run: func(p *sheets.Play) error {
			face, err := rollDie(p)
			if target != nil {
				p.Inflict(face.Takes(target.pool().Now(), u.hero), nil)
			}
			return err
		},
	}
}

// Randomize implements sheets.Character. Its numbers are all suggestions.
func (u *unit) Randomize(r *sheets.Randomizer) {
	sheets.Fill(r, "side", &u.side, sheets.One(r, "Side", sideSpec.Options).Key)
	sheets.Fill(r, "name", &u.Name, sheets.One(r, "Unit", []string{"Troopers", "Scouts", "Riders", "Gunners"}))
	for _, key := range []string{"figures", "move", "range"} {
		sheets.Offer(u, key, strconv.Itoa(r.Roll("1d2+1", sheets.Spoken(key))))
	}
}
