package recon

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"muster/rules/recon"
	"muster/sheets"
	"muster/sheets/internal/rule"
)

var tendArgs = []sheets.Spec{careSkillArg.Spec, careTargetArg.Spec, careGradesArg.Spec}

// Dealings implements sheets.Dealer.
func (s *soldier) Dealings(character sheets.Character) []sheets.Action {
	other := character.(*soldier)
	return []sheets.Action{
		{
			Key:     actionTreat,
			Label:   "Treat",
			Help:    "Rolls the helper's Medic skill, or else his First aid, for the other soldier.",
			Args:    tendArgs,
			Allowed: func(args sheets.Args) error { return cmp.Or(s.canAct(args), other.hasLivingBody(args)) },
			Run:     func(p *sheets.Play) error { return s.tend(p, other) },
		},
		{
			Key:     actionBarter,
			Label:   barterCalc.Label,
			Help:    barterCalc.Help,
			Allowed: func(args sheets.Args) error { return s.canBarter(args, other) },
			Run:     func(p *sheets.Play) error { return barter(p, s.asTrader(), other.asTrader()) },
		},
		{
			Key:     actionSwap,
			Label:   "Swap",
			Help:    "Swaps two packed rations, or one item of each. With none to get back, it is a gift.",
			Args:    swapArgs(other),
			Allowed: func(args sheets.Args) error { return cmp.Or(s.isAwake(args), s.Stopped(), other.isAwake(args)) },
			Run:     func(p *sheets.Play) error { return s.swap(p, other) },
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

// bestCare is Medic if he has that skill, and otherwise First aid.
func (s *soldier) bestCare() careSkill {
	if s.skillNamed(string(medic)) != nil {
		return medic
	}
	return firstAid
}

// tend treats another soldier. What the arguments leave out comes from the helper's skills.
func (s *soldier) tend(p *sheets.Play, patient *soldier) error {
	help := care{skill: cmp.Or(careSkillArg.Of(p), s.bestCare()), grades: 1}
	name := sheets.Spoken(string(help.skill))
	row := s.skillNamed(name)
	switch {
	case careTargetArg.IsGiven(p):
		help.target = careTargetArg.Of(p)
	case row != nil:
		help.target = s.skillTarget(row)
	default:
		return &sheets.Question{Prompt: fmt.Sprintf("%s has no %s skill.", s.who(), name), Ask: []sheets.Spec{careTargetArg.Needed()}}
	}
	switch {
	case careGradesArg.IsGiven(p):
		help.grades = careGradesArg.Of(p)
	case row != nil && row.grades.Known:
		help.grades = s.ModifiedInRow(row, "skills.grades", row.grades.N)
	}
	p.Say("%s uses %s.", s.who(), name)
	return patient.receive(p, help)
}

var (
	firstALArg  = rule.Int(sheets.Whole("al", "First soldier's Alertness").Needed())
	secondALArg = rule.Int(sheets.Whole("other_al", "Second soldier's Alertness").Needed())
)

var barterCalc = sheets.Action{
	Key:   actionBarter,
	Label: "Barter",
	Help:  "Opposed Alertness rolls. The larger of Alertness minus roll wins.",
	Args:  []sheets.Spec{firstALArg.Spec, secondALArg.Spec},
	Run: func(p *sheets.Play) error {
		return barter(p, trader{"The first soldier", firstALArg.Of(p)}, trader{"The second soldier", secondALArg.Of(p)})
	},
}

type trader struct {
	name      string
	alertness int
}

func (s *soldier) asTrader() trader { return trader{s.who(), s.current("al")} }

func (s *soldier) canBarter(args sheets.Args, other *soldier) error {
	return cmp.Or(
		s.isAwake(args),
		s.Stopped(),
		other.isAwake(args),
		s.attributes().Get("al").Filled(),
		other.attributes().Get("al").Filled(),
	)
}

func barter(p *sheets.Play, a, b trader) error {
	rolls, err := p.Dice.Together("Barter, first soldier then second", 100, 100)
	if err != nil {
		return err
	}
	first := recon.Check{Roll: rolls[0], Target: a.alertness}
	second := recon.Check{Roll: rolls[1], Target: b.alertness}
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

// A portion is how much of a ration changes hands.
type portion string

const (
	wholeRation portion = "whole"
	mainOnly    portion = "main"
	dessertOnly portion = "dessert"
)

var (
	givesArg = rule.Row(sheets.RowOf("rations", "ration", "Gives").Or("1"))
	// getsArg is the number of a row on the other's sheet, which a row argument cannot pick.
	getsArg    = rule.Choice[string](sheets.Choice("other_ration", "Gets"))
	portionArg = rule.Choice[portion](sheets.Choice("item", "What changes hands",
		sheets.Option{Key: string(wholeRation), Label: "The whole ration"},
		sheets.Option{Key: string(mainOnly), Label: "The main"},
		sheets.Option{Key: string(dessertOnly), Label: "The dessert"},
	).Or(string(wholeRation)))
)

func swapArgs(other *soldier) []sheets.Spec {
	gets := getsArg.Spec
	gets.Options = make([]sheets.Option, len(other.rations))
	for i, packed := range other.rations {
		gets.Options[i] = sheets.Option{Key: strconv.Itoa(i + 1), Label: sheets.NameOr(packed.main, "A ration"), Detail: packed.dessert}
	}
	return []sheets.Spec{givesArg.Spec, gets, portionArg.Spec}
}

func (s *soldier) swap(p *sheets.Play, other *soldier) error {
	if len(other.rations) == 0 {
		return s.give(p, other)
	}
	// Left out, it is the other's ration in the same row, or else his last.
	row := min(givesArg.Of(p), len(other.rations)-1)
	if number, err := strconv.Atoi(getsArg.Of(p)); err == nil {
		row = number - 1
	}
	mine, theirs := &s.rations[givesArg.Of(p)], &other.rations[row]
	gave, got := mine.dishes(), theirs.dishes()
	switch portionArg.Of(p) {
	case mainOnly:
		gave, got = mine.main, theirs.main
		mine.main, theirs.main = got, gave
	case dessertOnly:
		gave, got = mine.dessert, theirs.dessert
		mine.dessert, theirs.dessert = got, gave
	default:
		*mine, *theirs = *theirs, *mine
		mine.ID, theirs.ID = theirs.ID, mine.ID // notes go with the ration, but each row keeps its id
	}
	gave, got = sheets.NameOr(gave, "nothing"), sheets.NameOr(got, "nothing")
	p.Say("%s gives %s, and gets %s from %s.", s.who(), gave, got, other.Who("the other"))
	return nil
}

func (s *soldier) give(p *sheets.Play, other *soldier) error {
	if portionArg.Of(p) != wholeRation {
		return fmt.Errorf("%s has no ration to swap an item with", other.who())
	}
	row := givesArg.Of(p)
	other.rations = append(other.rations, s.rations[row])
	p.Say("%s gives %s to %s, who has none to give back.", s.who(), s.rations[row].dishes(), other.Who("the other"))
	s.rations = slices.Delete(s.rations, row, row+1)
	return nil
}
