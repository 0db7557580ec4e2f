package recon

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"muster/rules/recon"
	"muster/sheets"
)

// Dealings implements sheets.Dealer.
func (s *soldier) Dealings(character sheets.Character) []sheets.Action {
	other := character.(*soldier)
	bothAwake := func(args sheets.Args) error { return cmp.Or(s.isAwake(args), other.isAwake(args)) }
	return []sheets.Action{
		{
			Key: "treat", Label: "Treat", Help: "Rolls the helper's Medic skill, or else his First aid, for the other soldier.",
			Args:    []sheets.Spec{careSkill, careTarget, careGrades},
			Allowed: func(args sheets.Args) error { return cmp.Or(s.canAct(args), other.hasLivingBody(args)) },
			Run:     func(p *sheets.Play) error { return s.tend(p, other) },
		},
		{
			Key: "barter", Label: barterCalc.Label, Help: barterCalc.Help,
			Allowed: func(args sheets.Args) error {
				return cmp.Or(bothAwake(args), s.attributes().Get("al").Filled(), other.attributes().Get("al").Filled())
			},
			Run: func(p *sheets.Play) error {
				return barter(p, trader{s.who(), s.current("al")}, trader{other.who(), other.current("al")})
			},
		},
		{
			Key: "swap", Label: "Swap", Help: "Swaps two packed rations, or one item of each. With none to get back, it is a gift.",
			Args: []sheets.Spec{
				sheets.RowOf("rations", "ration", "Gives").Or("1"),
				sheets.Choice("other_ration", "Gets", other.rationOptions()...),
				sheets.Choice("item", "What changes hands", swappedItems...).Or(wholeRation),
			},
			Allowed: bothAwake, Run: func(p *sheets.Play) error { return s.swap(p, other) },
		},
	}
}

func (s *soldier) skillNamed(name string) *skill {
	for i := range s.skills {
		if sheets.SameName(s.skills[i].name, name) && s.skills[i].target.Known {
			return &s.skills[i]
		}
	}
	return nil
}

// tend treats another soldier. What the arguments leave out comes from the helper's skills.
func (s *soldier) tend(p *sheets.Play, patient *soldier) error {
	help := care{skill: cmp.Or(p.Text("skill"), firstAid), target: p.Int("target"), grades: 1}
	if !p.Has("skill") && s.skillNamed(medic) != nil {
		help.skill = medic
	}
	name := sheets.Spoken(help.skill)
	row := s.skillNamed(name)
	switch {
	case p.Has("target"):
	case row == nil:
		return &sheets.Question{Prompt: fmt.Sprintf("%s has no %s skill.", s.who(), name), Ask: []sheets.Spec{careTarget.Needed()}}
	default:
		help.target = s.Effects.ModifiedInRow(row, "skills.target", row.target.N)
	}
	if p.Has("grades") {
		help.grades = p.Int("grades")
	} else if row != nil && row.grades.Known {
		help.grades = s.Effects.ModifiedInRow(row, "skills.grades", row.grades.N)
	}
	p.Say("%s uses %s.", s.who(), name)
	return patient.receive(p, help)
}

var barterCalc = sheets.Action{
	Key: "barter", Label: "Barter", Help: "Opposed Alertness rolls. The larger of Alertness minus roll wins.",
	Args: []sheets.Spec{
		sheets.Whole("al", "First soldier's Alertness").Needed(),
		sheets.Whole("other_al", "Second soldier's Alertness").Needed(),
	},
	Run: func(p *sheets.Play) error {
		return barter(p, trader{"The first soldier", p.Int("al")}, trader{"The second soldier", p.Int("other_al")})
	},
}

type trader struct {
	name      string
	alertness int
}

func barter(p *sheets.Play, a, b trader) error {
	rolls, err := p.Dice.Together("Barter, first soldier then second", 100, 100)
	if err != nil {
		return err
	}
	first, second := recon.Check{Roll: rolls[0], Target: a.alertness}, recon.Check{Roll: rolls[1], Target: b.alertness}
	winner, verdict := "tie", "Nobody wins"
	if edge := recon.Opposed(first, second); edge > 0 {
		winner, verdict = "first", a.name+" wins"
	} else if edge < 0 {
		winner, verdict = "second", b.name+" wins"
	}
	p.Headline(sheets.Neutral, "%s the barter", verdict)
	p.Say("%s: %s. %s: %s. %s.", a.name, first, b.name, second, verdict)
	p.Report("winner", sheets.TextValue(winner))
	return nil
}

const wholeRation = "whole"

var swappedItems = []sheets.Option{{Key: wholeRation, Label: "The whole ration"}, {Key: "main", Label: "The main"}, {Key: "dessert", Label: "The dessert"}}

func (s *soldier) rationOptions() []sheets.Option {
	options := make([]sheets.Option, len(s.rations))
	for i, packed := range s.rations {
		options[i] = sheets.Option{Key: strconv.Itoa(i + 1), Label: sheets.NameOr(packed.main, "A ration"), Detail: packed.dessert}
	}
	return options
}

func (s *soldier) swap(p *sheets.Play, other *soldier) error {
	if len(other.rations) == 0 {
		return s.give(p, other)
	}
	// Left out, it is the other's ration in the same row, or else his last.
	row := min(p.Row("ration"), len(other.rations)-1)
	if number, err := strconv.Atoi(p.Text("other_ration")); err == nil {
		row = number - 1
	}
	mine, theirs := &s.rations[p.Row("ration")], &other.rations[row]
	gave, got := mine.dishes(), theirs.dishes()
	switch p.Text("item") {
	case "main":
		gave, got = mine.main, theirs.main
		mine.main, theirs.main = got, gave
	case "dessert":
		gave, got = mine.dessert, theirs.dessert
		mine.dessert, theirs.dessert = got, gave
	default:
		mine.Record, theirs.Record = theirs.Record, mine.Record // each row keeps its id
		*mine, *theirs = *theirs, *mine
	}
	p.Say("%s gives %s, and gets %s from %s.", s.who(), sheets.NameOr(gave, "nothing"), sheets.NameOr(got, "nothing"), other.Who("the other"))
	return nil
}

func (s *soldier) give(p *sheets.Play, other *soldier) error {
	if p.Text("item") != wholeRation {
		return fmt.Errorf("%s has no ration to swap an item with", other.who())
	}
	row := p.Row("ration")
	other.rations = append(other.rations, s.rations[row])
	p.Say("%s gives %s to %s, who has none to give back.", s.who(), s.rations[row].dishes(), other.Who("the other"))
	s.rations = slices.Delete(s.rations, row, row+1)
	return nil
}
